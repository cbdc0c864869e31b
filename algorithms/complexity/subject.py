"""A solution under measurement, loaded afresh so that no call finds another's cache."""

import random
import sys
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from algorithms.leetcode import load
from algorithms.problem import Problem
from drills.core.spec import Arguments

DEEPEST_RECURSION = 100_000
QUICK_LOAD_S = 0.03


class Subject:
    def __init__(
        self, problem: Problem, source: str, given: Mapping[str, Any] | None = None
    ) -> None:
        self._given = given
        self._problem = problem
        self._source = source
        self._load_times: list[float] = []

    def staged(self, arguments: Arguments) -> Callable[[], Any]:
        """Return the bare call. A file that is slow to load, imports aside, is loaded twice."""
        if len(self._load_times) < 2 or min(self._load_times) < QUICK_LOAD_S:
            start = time.thread_time()
            self._program = load(self._problem.exercise, self._source, self._given)
            self._load_times.append(time.thread_time() - start)
        sys.setrecursionlimit(DEEPEST_RECURSION)
        random.seed(0)
        cases, program = self._problem.cases, self._program
        return partial(cases.perform, program.function, cases.build(arguments, program.classes))
