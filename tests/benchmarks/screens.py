"""Every screen, opened without a terminal and timed until it is drawn and its work is done."""

import asyncio
import gc
from collections import defaultdict
from functools import partial
from statistics import median
from time import perf_counter

from textual.widgets import Input

from app.study.context import Study
from app.study.home import Home
from app.study.mistakes import journal
from app.study.mistakes.mistake_book import Filter
from app.study.notebook import runs
from app.study.plan.days import Step
from app.study.plan.plans import DEFAULT_PLAN, Plan
from app.study.plan.step_kinds import StepKind
from app.study.practice import attempts, grading
from app.study.practice.scratch import scratch_file
from app.study.practice.snippets import Snippet
from app.study.review import flashcards
from app.study.review.due_reviews import Review
from app.tui.app import DailyGrad
from app.tui.authoring.add_day import AddDayForm
from app.tui.mistakes.filter_form import FilterForm
from app.tui.mistakes.journal_form import JournalForm
from app.tui.notebook.run_comparison import RunComparison
from app.tui.notebook.run_plot import RunPlot
from app.tui.notebook.table_editor import TableEditor
from app.tui.notebook.track_form import TrackForm
from app.tui.plan.topics import TopicsScreen
from app.tui.practice.own_input import OwnInput
from app.tui.practice.scratch import ScratchScreen
from app.tui.practice.solving import SolvingScreen
from app.tui.screens import AllScreens
from app.tui.shell.navigation import DESTINATIONS
from db.models import Run
from tests.benchmarks.rig import GROWTH_HEADERS, growth_row, print_table, softmax
from tests.benchmarks.specimens import overflow_run
from tests.terminal import COLUMNS, LINES, PATIENCE_S, Failed

SEARCHED = ("mistakes", "notebook")
QUERIES = ("확률", "no such words")


def screens(rig):
    """Every screen and search, with its modules already loaded"""
    both = rig.both_homes()
    asyncio.run(_walk(both[0]))  # loads the modules
    rounds = [[asyncio.run(_walk(home)) for home in both] for _ in range(rig.fewer_repeats)]
    empty, long = (
        {what: median(taken for walk in walks for taken in walk[what]) for what in walks[0]}
        for walks in zip(*rounds, strict=True)
    )
    print_table(GROWTH_HEADERS, [growth_row(what, empty[what], long[what]) for what in empty])


async def _walk(home):
    times = defaultdict(list)
    with Study(Home(home)) as study:
        openers = _openers(study)
        app = DailyGrad(study)
        async with app.run_test(size=(COLUMNS, LINES)) as pilot:

            async def time(what, action):
                await pilot.pause()
                gc.freeze()  # or one screen would pay for collecting all that went before
                earlier, started = set(app.workers), perf_counter()
                try:
                    async with asyncio.timeout(PATIENCE_S):
                        if pending := action():
                            await pending
                        await _drawn(pilot, earlier)
                except TimeoutError:
                    raise Failed(f"{what} was never drawn") from None
                times[what].append(perf_counter() - started)

            for what, build in openers.items():
                await time(what, lambda build=build: app.push_screen(build()))
                for query in QUERIES if what in SEARCHED else ():
                    await time(f"{what}, search for “{query}”", partial(_search, app, query))
                await time("today", app.pop_screen)
            await time("palette", app.action_command_palette)
            await app.pop_screen()
            await time("help", app.action_help)
            await app.pop_screen()
    gc.unfreeze()
    gc.collect()
    return times


def _openers(study):
    """Some screens need something to show, so each home gains a mistake, an entry and a run."""
    exercise, _, wrong = softmax(study.home.root)
    filed = attempts.record(study, grading.grade(study, exercise, wrong)).filed
    entry = journal.save(study, journal.Entry("Ransom Note", reason="off-by-one"))
    with study.writing() as store:
        run = runs.from_row(store.add(Run(**overflow_run(study))))
    day = Plan(study, DEFAULT_PLAN).day(1)
    steps = {kind: Step(kind, "Ransom Note") for kind in StepKind}
    steps |= {step.kind: step for step in reversed(day.steps)}
    about = dict.fromkeys(("mend", "solve"), (exercise.id, (filed.code,)))
    about["self"] = "Ransom Note", ("off-by-one",)
    about["question"] = steps["questions"].questions[0], ("other",)
    about["card"] = flashcards.save(study, flashcards.Sides("Why?", "Because.")).key, ("",)
    steps[StepKind.MILESTONE] = Step(StepKind.MILESTONE, next(iter(study.catalog.milestones())))
    scratch = scratch_file(study, day, [Snippet(1, "A sum", "print(1 + 1)", 0)])
    screens = AllScreens()
    return {
        **{name: partial(screens.of_destination, name) for name in DESTINATIONS if name != "today"},
        **{f"step: {kind}": partial(screens.of_step, step) for kind, step in steps.items()},
        **{
            f"review: {form}": partial(screens.of_review, Review(form, *subject, minutes=1))
            for form, subject in about.items()
        },
        "day's summary": partial(screens.of_finished_day, day),
        "scratch": partial(ScratchScreen, steps["lesson"], scratch, run_at_once=False),
        "topics": TopicsScreen,
        "journal entry": partial(JournalForm, entry),
        "your own input": partial(OwnInput, exercise, wrong),
        "filter": partial(FilterForm, Filter()),
        "add a day": partial(AddDayForm, DEFAULT_PLAN),
        "track a script": TrackForm,
        "table editor": TableEditor,
        "plot of a run": partial(RunPlot, run),
        "comparison of runs": partial(RunComparison, run, run),
    }


def _search(app, query):
    app.screen.query(Input).first().value = query


async def _drawn(pilot, earlier_workers):
    """Wait for a repaint, then for what it set going in the background, then for another."""
    app = pilot.app

    async def repaint():
        await pilot._wait_for_screen()  # `pause` would add sleeps of 20 ms
        done = asyncio.Event()
        app.screen.call_after_refresh(done.set)
        await done.wait()

    await repaint()
    # An editor's worker watches its file for as long as it is open.
    is_editing = isinstance(app.screen, SolvingScreen | ScratchScreen)
    while not is_editing and set(app.workers) - earlier_workers:
        await asyncio.sleep(0.001)
    await repaint()
