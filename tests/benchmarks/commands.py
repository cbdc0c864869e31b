"""Whole processes: the launch, `check`, every command, and export and import."""

import sys
from functools import partial
from itertools import count

from app.cli.main import COMMANDS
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

# {n} is a new number each time, for the commands that will not overwrite.
EXAMPLES = (
    "today",
    "plan",
    "list",
    "show softmax",
    "check softmax right.py",
    "watch softmax",
    "run softmax right.py --input [1,2,3]",
    "experiment overflow",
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
    "new drill mine-{n}",
    "backup",
    "restore --yes",
)
# These copy the whole database, so no limit on their growth applies.
COPYING = ("backup", "restore")


def launch(rig):
    """Launch to Today, with the learner's streak drawn"""
    timers = [
        partial(rig.time_to_text, f"streak {days}", [DAILYGRAD], rig.home(days))
        for days in (0, rig.days)
    ]
    timers.append(partial(rig.time_to_text, "nothing to it", [sys.executable, FLOORS / "label.py"]))
    if rig.posting:
        timers.append(partial(rig.time_to_text, "Headers", [rig.posting]))
    empty, long, bare, *posting = rig.medians(*timers)
    rows = [ratio_row("launch", empty, "bare Textual", bare)]
    for theirs in posting:
        rows.append(ratio_row("launch", empty, "Posting", theirs, 0.6))
        rows.append(ratio_row("launch, long history", long, "Posting", theirs, 0.6))
    print_table(RATIO_HEADERS, rows)
    print_table(GROWTH_HEADERS, [growth_row("launch", empty, long)])


def check(rig):
    """Cold `dailygrad check softmax FILE`"""
    home = rig.home()
    (rig.folder / "right.py").write_text(softmax(home)[1], "utf-8")
    command = [DAILYGRAD, "check", "softmax", "right.py"]
    saving, not_saving, floor, pytest = rig.medians(
        partial(rig.time_command, command, home),
        partial(rig.time_command, [*command, "--no-save"], home),
        partial(rig.time_command, [sys.executable, FLOORS / "one_row.py"]),
        rig.time_pytest,
    )
    rows = [
        ratio_row("check", saving, "pytest", pytest, 1.3),
        ratio_row("check --no-save", not_saving, "pytest", pytest, 0.7),
        ratio_row("bare SQLModel storing one row", floor, "pytest", pytest),
    ]
    print_table(RATIO_HEADERS, rows)


def commands(rig):
    """Every command"""
    both, numbers = rig.both_homes(), count()
    exercise, right, _ = softmax(both[0])
    (rig.folder / "right.py").write_text(right, "utf-8")
    (rig.folder / "log.csv").write_text("Problem,Approach\nRansom Note,a dict\n", "utf-8")

    def time(example, home):
        n = next(numbers)
        (rig.folder / f"lesson-{n}.md").write_text(f"# Lesson {n}\n\nOn softmax.\n", "utf-8")
        command = [DAILYGRAD, *(w.format(n=n, drill=exercise.folder) for w in example.split())]
        if command[1] == "watch":
            return rig.time_to_text("to grade it", command, home)
        return rig.time_command(command, home)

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
