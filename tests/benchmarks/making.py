"""How well exercises that are made from functions tell right solutions from wrong ones.

    python -m tests.benchmarks.making SET [NAME]... [--no-lines]

A set is a model-labelled file in functions/. `=== KIND NAME` starts a function with its demo,
`--- right` a right solution, and `! old => new` is a wrong one: an edit of one line of the first.
"""

import re
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from app.study.authoring.making.folder import Request, make_exercise
from app.study.context import Study
from app.study.errors import Refused
from app.study.home import Home
from app.study.practice import grading, locating

SETS = Path(__file__).with_name("functions")


@dataclass
class Specimen:
    kind: str
    name: str
    source: str
    right: list[str]
    edits: list[tuple[str, str]]


def specimens(name):
    for block in re.split(r"^=== ", (SETS / f"{name}.txt").read_text("utf-8"), flags=re.M)[1:]:
        head, _, body = block.partition("\n")
        edits = re.findall(r"^! (.*) => (.*)$", body, re.M)
        source, *right = re.sub(r"(?m)^! .*\n", "", body).split("--- right\n")
        yield Specimen(*head.split(), source, right, edits)


def score(study, one, counts, with_lines):
    request = Request(one.kind, f"made-{one.name}", one.source, "the set", one.name)
    counts.update(functions=1, right=len(one.right), wrong=len(one.edits))
    try:
        exercise = make_exercise(study, request).exercise
    except Refused as refusal:
        yield f"not made: {refusal}"
        return
    counts["made"] += 1
    for source in one.right:
        study.runner.prepare()
        verdict = grading.grade(study, exercise, source).verdict
        counts["passed"] += verdict.passed
        if not verdict.passed:
            yield f"rejected: {verdict.summary} {verdict.example and verdict.example.replay[:200]}"
    for old, new in one.edits:
        before, found, after = exercise.reference.partition(old)
        assert found, (one.name, old)
        graded = grading.grade(study, exercise, before + new + after)
        if graded.verdict.passed:
            yield f"missed: {new}"
            continue
        counts["failed"] += 1
        if with_lines:
            lines = [suspect.line for suspect in locating.find_lines(study, graded)]
            counts["located"] += (is_found := before.count("\n") + 1 in lines)
            yield from [f"not located: {new}"] * (not is_found)


def main(name, *words):
    counts, wanted = Counter(), [word for word in words if word[0] != "-"]
    with tempfile.TemporaryDirectory() as folder, Study(Home(Path(folder))) as study:
        for one in (one for one in specimens(name) if not wanted or one.name in wanted):
            try:
                for remark in score(study, one, counts, "--no-lines" not in words):
                    print(f"{one.name}: {remark}", flush=True)
            except Refused as refusal:
                print(f"{one.name}: not graded: {refusal}", flush=True)
    shares = ("made", "functions"), ("passed", "right"), ("failed", "wrong"), ("located", "wrong")
    print("; ".join(f"{part} {counts[part]} of {counts[whole]} {whole}" for part, whole in shares))


if __name__ == "__main__":
    main(*sys.argv[1:])
