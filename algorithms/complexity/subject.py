"""A solution under measurement, loaded afresh so that no call finds another's cache."""

import random
import sys
import time
from collections.abc import Mapping
from typing import Any

from algorithms.leetcode import load
from drills.core.exercise import Exercise
from drills.core.solution import Function

DEEPEST_RECURSION = 100_000
QUICK_LOAD_S = 0.03


class Subject:
    def __init__(
        self, exercise: Exercise, source: str, given: Mapping[str, Any] | None = None
    ) -> None:
        self._given = given
        self._exercise = exercise
        self._source = source
        self._load_times: list[float] = []

    def fresh(self) -> Function:
        """Return the function. A file that is slow to load, imports aside, is not loaded again."""
        if len(self._load_times) < 2 or min(self._load_times) < QUICK_LOAD_S:
            start = time.thread_time()
            self._function = load(self._exercise, self._source, self._given).function
            self._load_times.append(time.thread_time() - start)
        sys.setrecursionlimit(DEEPEST_RECURSION)
        random.seed(0)
        return self._function
