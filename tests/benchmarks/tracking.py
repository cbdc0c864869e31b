"""Long runs: reading them, drawing them, and what `track` costs a script."""

import asyncio
import json
import random
import sys
from time import perf_counter, process_time, thread_time

from app.study.context import Study
from app.study.home import Home
from app.study.notebook import importing, own_tables, runs
from app.tui.app import DailyGrad
from tests.benchmarks.rig import DAILYGRAD, RATIO_HEADERS, ms, print_table, ratio_row

STEPS = 100_000
SERIES = ["loss", "val_loss", *(f"metric_{n}" for n in range(8))]
# A line a millisecond. It times itself, which leaves out `track` starting and saving.
SCRIPT = """
import sys, time
started = time.perf_counter()
for step in range(3000):
    time.sleep(0.001)
    print(f"step {step} loss {1 / (step + 1):.4f}")
open(sys.argv[1], "w").write(str(time.perf_counter() - started))
"""


def tracking(rig):
    """Long runs and `track`"""
    draw = random.Random(0).random
    lines = [json.dumps({"step": n} | {name: draw() for name in SERIES}) for n in range(STEPS)]
    whole, half = rig.folder / "whole.jsonl", rig.folder / "half.jsonl"
    whole.write_text("\n".join(lines))
    half.write_text("\n".join(lines[: STEPS // 2]))
    ours, halved, floor = rig.medians(
        lambda: _cpu(importing.read_file, whole),
        lambda: _cpu(importing.read_file, half),
        lambda: _cpu(list, map(json.loads, lines)),
        repeats=rig.fewer_repeats,
    )
    home, clock = rig.home(), rig.folder / "seconds"

    def script(*before):
        rig.time_command([*before, sys.executable, "-c", SCRIPT, clock], home)
        return float(clock.read_text())

    tracked, alone = rig.medians(
        lambda: script(DAILYGRAD, "track", "--"), script, repeats=rig.fewer_repeats
    )
    rows = [
        ratio_row("read 100,000 steps of 10 series (CPU)", ours, "json.loads", floor, 5),
        ratio_row("the same", ours, "half the steps", halved, 2.3),
        ratio_row("1,000 lines a second under `track`", tracked, "alone", alone, 1.05),
    ]
    print_table(RATIO_HEADERS, rows)
    with Study(Home(rig.home())) as study:
        grid = [[f"{draw():.4f}" for _ in range(30)] for _ in range(2001)]
        runs.save(study, runs.Recording(table=own_tables.as_table(grid)))
        runs.save(study, importing.read_file(whole)[0].recording)
        print_table(
            ("what", "longest pause of the screen", "its own work in that"),
            asyncio.run(_pauses(study)),
        )


def _cpu(work, argument):
    started = process_time()
    work(argument)
    return process_time() - started


async def _pauses(study):
    rows = []
    async with DailyGrad(study).run_test(size=(140, 40)) as pilot:
        for what, keys in (
            ("list the long run", ["n"]),
            ("plot it", ["p"]),
            ("smooth it", ["m"]),
            ("open a table of 2,000 × 30", ["escape", "down", "e"]),
            ("change a cell and save it", ["tab", "tab", "tab", "7", "escape"]),
        ):
            watching = asyncio.create_task(_longest_pause(4))
            await pilot.press(*keys)
            rows.append((what, *map(ms, await watching)))
    return rows


async def _longest_pause(seconds):
    """By the clock and in the UI thread's CPU time, which a busy machine does not stretch."""
    pauses, end = [], perf_counter() + seconds
    while (before := perf_counter()) < end:
        used = thread_time()
        await asyncio.sleep(0.005)
        pauses.append((perf_counter() - before, thread_time() - used))
    return max(pauses)
