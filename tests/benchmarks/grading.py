"""Scoring the grader on labelled solutions, through the command line.

A file's name is an exercise's id. Each `[[case]]` has a name, a source and a verdict, with
`mistakes` (any of which may lead) if it is wrong, and perhaps `complexity` if it is right.
"""

import json
import subprocess
import tomllib
from collections import defaultdict
from pathlib import Path

from app.study.context import Study
from app.study.home import Home
from tests.benchmarks.rig import DAILYGRAD, print_table
from tests.terminal import Failed

CASES = Path(__file__).with_name("cases")
SETS = sorted(path for path in CASES.iterdir() if path.is_dir())


def score(rig, folders, seeds):
    catalog = Study(Home(rig.home())).catalog
    for folder in folders:
        marks, misses = defaultdict(lambda: defaultdict(list)), defaultdict(list)
        for file in sorted(folder.glob("*.toml")) if folder.is_dir() else [folder]:
            cases = tomllib.loads(file.read_text("utf-8"))["case"]
            kind = catalog.exercise(file.stem).kind
            for seed in seeds:
                for case, report in zip(cases, _grade(rig, file.stem, cases, seed), strict=True):
                    for measure, wanted, said, agreed in _compared(case, report):
                        marks[f"{kind}s: {measure}"][seed].append(agreed)
                        if not agreed:
                            misses[f"{file.stem}/{case['name']}", wanted, said].append(str(seed))
        print(f"### {folder.name}\n")
        rows = [(what, *map(_share, marks[what].values())) for what in sorted(marks)]
        print_table(("measure", *(f"seed {seed}" for seed in seeds)), rows)
        if misses:
            rows = [(*miss, ", ".join(on)) for miss, on in misses.items()]
            print_table(("missed case", "label", "grader", "seeds"), rows)


def _grade(rig, exercise, cases, seed):
    files = [rig.folder / f"case_{index}.py" for index in range(len(cases))]
    for file, case in zip(files, cases, strict=True):
        file.write_text(case["source"], "utf-8")
    command = [DAILYGRAD, "check", exercise, *files, "--json", "--no-save", "--seed", str(seed)]
    done = subprocess.run(command, env=rig.environment(), capture_output=True, encoding="utf-8")
    reports = [json.loads(line) for line in done.stdout.splitlines()]
    if len(reports) != len(cases):
        raise Failed(f"{exercise}: {len(reports)} reports on {len(cases)} cases. {done.stderr}")
    return reports


def _compared(case, report):
    """Yield each measure that applies, the label, what the grader said, and whether they agree."""
    verdict, first = report["verdict"], next(iter(report["mistakes"]), "no name")
    if case["verdict"] != "pass":
        yield "wrong ones caught", case["verdict"], verdict, verdict != "pass"
        if codes := case.get("mistakes"):
            yield "first mistake right", " or ".join(codes), first, first in codes
        return
    yield "right ones passed", "pass", f"{verdict}, {first}", verdict == "pass"
    if growth := case.get("complexity"):
        measured = report["complexity"] or "could not tell"
        yield "complexity exact", growth, measured, measured == growth


def _share(marks):
    return f"{sum(marks)} of {len(marks)} ({sum(marks) / len(marks):.1%})"
