"""Scoring the search for the line on one-line faults.

Each `[[program]]` is a right solution, with `faults`: a kind, a text and what takes its place.
It solves a built-in `exercise`, or else has a `name` and the specs of its `arguments`. Then it is
its own judge, and is hidden from the search, which has no reference to learn from.
The right line is the one that was changed, or either neighbour of one that was removed.
"""

import statistics
import tomllib
from collections import defaultdict
from difflib import SequenceMatcher
from pathlib import Path
from time import perf_counter

from app.study.context import Study
from app.study.home import Home
from app.study.practice import grading, locating
from tests.benchmarks.rig import print_table
from tests.terminal import Failed

SETS = sorted(Path(__file__).with_name("faults").glob("*.toml"))


def score(rig, files):
    with Study(Home(rig.home())) as study:
        for file in files:
            programs = tomllib.loads(file.read_text("utf-8"))["program"]
            results = [result for program in programs for result in _tried(study, program)]
            _report(file.stem, results)


def exercise_of(study, program):
    if "name" not in program:
        return study.catalog.exercise(program["exercise"])
    function = program["name"].replace("-", "_")
    name = f"hidden_{function}"
    folder = study.home.exercises / name
    folder.mkdir(parents=True, exist_ok=True)
    hidden = f"exec({program['source']!r})\n"
    specs = ", ".join(f"{name!r}: {spec}" for name, spec in program["arguments"].items())
    cases = f"from algorithms.author import *\n{hidden}CASES = Cases({{{specs}}}, {function})\n"
    files = {
        "exercise.toml": f'kind = "problem"\ntitle = "{name}"\nfunction = "{function}"\n'
        f"parameters = {list(program['arguments'])}\n",
        "reference.py": hidden,
        "cases.py": cases,
        "shapes.py": f"{cases}SHAPES = {{'tiny': lambda n: next(CASES.tiny())}}",
    }
    for file, text in files.items():
        (folder / file).write_text(text, "utf-8")
    study.catalog.refresh()
    return study.catalog.exercise(name)


def faulty(source, old, new):
    """The code with the fault, and the lines that count as right."""
    if source.count(old) != 1:
        raise Failed(f"{old!r} must occur once in\n{source}")
    wrong = source.replace(old, new)
    lines, right = wrong.split("\n"), set()
    for tag, _, _, start, end in SequenceMatcher(None, source.split("\n"), lines).get_opcodes():
        if tag == "delete":
            right.add(max(n for n in range(1, start + 1) if lines[n - 1].strip()))
            right.add(min((n + 1 for n in range(start, len(lines)) if lines[n].strip()), default=0))
        elif tag != "equal":
            right.update(range(start + 1, end + 1))
    return wrong, right - {0}


def _tried(study, program):
    exercise = exercise_of(study, program)
    if not (verdict := grading.grade(study, exercise, program["source"], seed=1).verdict).passed:
        raise Failed(f"The program for {exercise.id} is not right: {verdict}")
    for kind, old, new in program["faults"]:
        source, right = faulty(program["source"], old, new)
        graded = grading.grade(study, exercise, source, seed=1)
        name = f"{exercise.id}: {kind}, line {min(right)}"
        if graded.verdict.passed:
            print(f"Left out, as it passes: {name}\n")
            continue
        study.runner.prepare()
        started = perf_counter()
        suspects = locating.find_lines(study, graded)
        yield name, right, suspects, perf_counter() - started


def _report(title, results):
    marks, misses = defaultdict(list), []
    for name, right, suspects, _ in results:
        hits = [suspect.line in right for suspect in suspects]
        marks["first line right"].append(any(hits[:1]))
        marks["one of three right"].append(any(hits))
        if suspects:
            marks[f'first line right when "{suspects[0].sureness}"'].append(hits[0])
        if not any(hits[:1]):
            misses.append(
                (name, ", ".join(f"{s.line} ({s.grounds.name.lower()})" for s in suspects))
            )
    seconds = [seconds for *_, seconds in results]
    rows = [(what, f"{sum(m)} of {len(m)} ({sum(m) / len(m):.0%})") for what, m in marks.items()]
    rows.append(("median, longest", f"{statistics.median(seconds):.2f} s, {max(seconds):.2f} s"))
    print(f"### {title}\n")
    print_table(("measure", "result"), rows)
    if misses:
        print_table(("missed fault", "lines offered"), misses)
