"""Scoring the measured time and space classes on labelled solutions.

A set is a file in growth_cases. Each table is named after a problem of problems.toml, and has a
`source`, its `time` and `space` with every size counted as n, and perhaps formulas in the sizes.
"""

import statistics
import tomllib
from pathlib import Path
from time import perf_counter

import tomli_w

from drills.core.runner import Runner
from tests.benchmarks.rig import print_table

CASES = Path(__file__).with_name("growth_cases")
SETS = sorted(path for path in CASES.glob("*.toml") if path.stem != "problems")
FIELDS = {
    "time": "growth",
    "space": "space",
    "formula": "formula",
    "space_formula": "space_formula",
}
IMPORTS = (
    "from math import isqrt\nfrom algorithms.author import *\nfrom algorithms.shapes import *\n"
)


def write_problem(parent, name):
    problem = tomllib.loads((CASES / "problems.toml").read_text("utf-8"))[name]
    folder = parent / name
    folder.mkdir(exist_ok=True)
    names = {}
    exec(cases := f"{IMPORTS}{problem.get('methods', '')}CASES = {problem['cases']}\n", names)
    manifest = {"kind": "problem", "title": name, "function": "solve"}
    manifest |= {"parameters": list(names["CASES"].specs), "best": problem.get("best", "O(n)")}
    (folder / "exercise.toml").write_text(tomli_w.dumps(manifest))
    (folder / "cases.py").write_text(cases)
    shapes = f"SIZES = {problem.get('sizes', {})}\nSHAPES = {problem['shapes']}\n"
    (folder / "shapes.py").write_text(IMPORTS + shapes)
    return folder


def score(scratch, files):
    for file in files:
        marks, misses, seconds = {label: [] for label in FIELDS}, [], []
        for name, cases in tomllib.loads(file.read_text("utf-8")).items():
            folder = write_problem(scratch, name)
            for case in cases:
                start = perf_counter()
                with Runner() as runner:
                    task = "algorithms.complexity.measure:measure"
                    found = runner.run(task, limit=60, folder=folder, source=case["source"])
                seconds.append(perf_counter() - start)
                for label in FIELDS.keys() & case.keys():
                    got = getattr(found, FIELDS[label])
                    marks[label].append(got == case[label])
                    if got != case[label]:
                        misses.append((f"{name}/{case['name']}", label, case[label], str(got)))
        print(f"### {file.stem}\n")
        rows = [(k, f"{sum(m)} of {len(m)} ({sum(m) / len(m):.1%})") for k, m in marks.items() if m]
        times = f"{statistics.median(seconds):.2f} s, at most {max(seconds):.1f} s"
        print_table(("measure", "exact"), [*rows, ("median time", times)])
        if misses:
            print_table(("missed case", "of", "label", "measured"), misses)
