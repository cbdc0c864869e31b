"""Whole processes: the launch, `check`, every command, and export and import."""

import sys
from functools import partial
from itertools import count

from app.cli.main import COMMANDS
from app.study.context import Study
from app.study.home import Home
from app.study.plan import steps
from app.study.plan.plans import DEFAULT_PLAN, Plan
from db.models import StepMark
from db.states import StepState
from drills.milestones.catalog import MILESTONES
from tests.benchmarks.rig import (
    DAILYGRAD,
    FLOORS,
    GROWTH_HEADERS,
    RATIO_HEADERS,
    failed_row,
    growth_row,
    ms,
    print_table,
    ratio_row,
    softmax,
)
from tests.terminal import Failed

SIZES = (80, 24), (140, 40)
# {n} is a new number each time, for the commands that will not overwrite.
EXAMPLES = (
    "today",
    "plan",
    "list",
    "show softmax",
    "check softmax right.py",
    "check softmax wrong.py --where",
    "watch softmax",
    "run softmax right.py --input [1,2,3]",
    "experiment overflow",
    "milestone {milestone} --about",
    "track -- {python} train.py",
    "note learned-{n}",
    "notebook",
    "notebook list 확률",
    "log running-sum --complexity n",
    "journal",
    "journal 확률",
    "mistakes",
    "mistakes shift",
    "stats",
    "verify {drill}",
    "export day-{n}.md",
    "import log.csv",
    "settings",
    "add lesson-{n}.md --yes",
    "add long-{n}.md --yes",
    "new drill mine-{n}",
    "new drill made-{n} --from right.py --example [1.0,2.0,3.0]",
    "backup",
    "restore --yes",
)
# These copy the whole database, so no limit on their growth applies.
COPYING = ("backup", "restore")


def launch(rig):
    """Launch to Today, with the learner's streak drawn"""
    homes = {"day 1": rig.home(), "day 45": _home_on(rig, 45), "after the plan": _home_on(rig)}
    others = {"bare Textual": ("nothing to it", [sys.executable, FLOORS / "label.py"], None)}
    if rig.posting:
        others["Posting"] = "Headers", [rig.posting], 0.33
    if rig.release:
        others["earlier release"] = "streak", [rig.release], 1
    rows = []
    for size in SIZES:
        time = partial(rig.time_to_text, size=size)
        ours = [partial(time, "streak", [DAILYGRAD], home) for home in homes.values()]
        theirs = [partial(time, text, command) for text, command, _ in others.values()]
        taken = dict(zip([*homes, *others], rig.medians(*ours, *theirs), strict=True))
        rows += [
            ratio_row(f"{when}, {size[0]}x{size[1]}", taken[when], name, taken[name], target)
            for name, (*_, target) in others.items()
            for when in homes
        ]
    print_table(RATIO_HEADERS, rows)


def _home_on(rig, number=None):
    """At that day of the plan, or with every step of it done."""
    with Study(Home(rig.home())) as study:
        plan = Plan(study, DEFAULT_PLAN)
        steps.start_at(study, plan, number or len(plan))
        with study.writing() as store:
            for step in () if number else (step for day in plan.days() for step in day.steps):
                store.add(StepMark(key=step.key, state=StepState.DONE, kind=step.kind))
        return study.home.root


def launch_with_history(rig):
    """Launch to Today, with a long history"""
    timers = [
        partial(rig.time_to_text, f"streak {days}", [DAILYGRAD], rig.home(days))
        for days in (0, rig.days)
    ]
    print_table(GROWTH_HEADERS, [growth_row("launch", *rig.medians(*timers))])


def check(rig):
    """Cold `dailygrad check softmax FILE`"""
    home = rig.home()
    (rig.folder / "right.py").write_text(softmax(home)[1], "utf-8")
    words = ["check", "softmax", "right.py"]
    timers = [
        partial(rig.time_command, [DAILYGRAD, *words], home),
        partial(rig.time_command, [DAILYGRAD, *words, "--no-save"], home),
        partial(rig.time_command, [sys.executable, FLOORS / "one_row.py"]),
        rig.time_pytest,
    ]
    if rig.release:
        timers.append(partial(rig.time_command, [rig.release, *words]))
    saving, not_saving, floor, pytest, *earlier = rig.medians(*timers)
    rows = [
        ratio_row("check", saving, "pytest", pytest),
        *(ratio_row("check", saving, "earlier release", theirs, 1) for theirs in earlier),
        ratio_row("check --no-save", not_saving, "pytest", pytest, 0.6),
        ratio_row("bare SQLModel storing one row", floor, "pytest", pytest),
    ]
    print_table(RATIO_HEADERS, rows)


def commands(rig):
    """Every command"""
    both, numbers = rig.both_homes(), count()
    exercise, right, wrong = softmax(both[0])
    named = {
        "drill": exercise.folder,
        "milestone": next(iter(MILESTONES)),
        "python": sys.executable,
    }
    (rig.folder / "wrong.py").write_text(wrong, "utf-8")
    (rig.folder / "train.py").write_text("print('step 1 loss 0.5')\n", "utf-8")
    (rig.folder / "right.py").write_text(right, "utf-8")
    (rig.folder / "log.csv").write_text("Problem,Approach\nRansom Note,a dict\n", "utf-8")

    def time(example, home):
        n = next(numbers)
        (rig.folder / f"lesson-{n}.md").write_text(f"# Lesson {n}\n\nOn softmax.\n", "utf-8")
        long = f"# Long lesson {n}\n\n" + f"{exercise.statement}\n\n" * 100
        (rig.folder / f"long-{n}.md").write_text(long, "utf-8")
        command = [DAILYGRAD, *(w.format(n=n, **named) for w in example.split())]
        if command[1] == "watch":
            return rig.time_to_text("to grade it", command, home)
        return rig.time_command(command, home, status=int("wrong.py" in command))

    def row(example):
        timers = [partial(time, example, home) for home in both]
        try:
            if example.startswith(COPYING):
                return *growth_row(f"`{example}`", *(timer() for timer in timers))[:-1], "n/a"
            return growth_row(f"`{example}`", *rig.medians(*timers, repeats=rig.fewer_repeats))
        except Failed as error:
            return failed_row(f"`{example}`", error)

    untimed = COMMANDS.keys() - {example.split()[0] for example in EXAMPLES}
    missing = [failed_row(f"`{name}`", "it has no example to time") for name in sorted(untimed)]
    print_table(GROWTH_HEADERS, [*map(row, EXAMPLES), *missing])


def transfer(rig):
    """Export to JSON, and import into an empty home"""
    small = max(1, rig.days // 20)
    rows, times = [], []
    for days in (small, small * 4):
        source, target, file = rig.home(days), rig.home(), rig.folder / f"{days}.json"
        rig.time_command([DAILYGRAD, "export", f"warm-up-{days}.json"], target)
        out = rig.time_command([DAILYGRAD, "export", file], source)
        back = rig.time_command([DAILYGRAD, "import", file], target)
        rows.append((f"{days:,} days", f"{file.stat().st_size / 2**20:.1f} MiB", ms(out), ms(back)))
        times.append((file.stat().st_size, out, back))
    growth = (f"{large / little:.1f}x" for little, large in zip(*times, strict=True))
    print_table(("history", "file", "export", "import"), [*rows, ("growth", *growth)])
