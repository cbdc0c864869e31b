"""A home from release 0.1.0, once days and ids that its learner used have become built in."""

import shutil

import pytest

from app.study import catalog
from app.study.authoring import day_checks
from app.study.authoring.day_checks import PlanCheck
from app.study.context import Study
from app.study.mistakes import journal, mistake_book
from app.study.mistakes.journal import Entry
from app.study.mistakes.mistake_book import Filter
from app.study.plan import plans, position, steps
from app.study.plan.day_files import lesson_files
from app.study.plan.overview import PlanView
from app.study.plan.plans import DEFAULT_PLAN, FIRST_DAYS, Plan
from app.study.plan.step_kinds import StepKind
from app.study.plan.today import today
from app.study.practice import attempts
from app.study.practice.workspace import SolutionFile
from tests.content import folder_of
from tests.fixtures import release_0_1_0 as release
from tests.study.learner import attempt, finish

STEPS = "steps: [lesson, drill: mlp-backward, experiment: small-logs, problem: two-sum]"


@pytest.fixture(autouse=True)
def more_built_in(tmp_path, monkeypatch):
    """Sixty days and a few exercises, which clash with the fixture's in every way."""
    days, first = tmp_path / "plans" / DEFAULT_PLAN, plans.BUILT_IN / DEFAULT_PLAN
    days.mkdir(parents=True)
    for name in lesson_files(first)[:FIRST_DAYS]:
        shutil.copy(first / name, days)
    for n in range(15, 61):
        name = {15: "rmsnorm", 16: "my-backward"}.get(n, f"new{n}")
        (days / f"{n}-{name}.md").write_text(f"---\n{STEPS}\n---\n# Ours {n}")
    for module in (plans, day_checks):
        monkeypatch.setattr(module, "BUILT_IN", days.parent)
    topic = tmp_path / "topic"
    for old, new in (("softmax", "mlp_backward"), ("running_sum", "two_sum")):
        shutil.copytree(folder_of(old), topic / new)
    for name in ("softmax", "running_sum"):
        shutil.copytree(folder_of(name), topic / name)
    (topic / "small_logs.py").write_text('"""Our small logs"""')
    monkeypatch.setattr(
        catalog.Catalog, "kind_of", lambda self, name: StepKind(self.exercise(name).kind)
    )
    monkeypatch.setattr(catalog, "built_in_topics", lambda: [topic])
    monkeypatch.setattr(catalog, "built_in_experiment_folders", lambda: [topic])


@pytest.fixture
def old(home, set_now, monkeypatch):
    monkeypatch.setenv("TZ", "UTC")
    set_now(release.LAST_USED)
    release.build(home)
    with Study() as study:
        yield study


def test_own_days_keep_their_numbers_and_progress_and_the_new_ones_follow(old):
    assert today(old).heading == "Day 16 of 64 · Backward, by hand"
    plan = Plan(old, DEFAULT_PLAN)
    view = PlanView(old, plan)
    assert [(view.day(n).day.title, view.day(n).state) for n in (15, 17, 19, 20, 64)] == [
        ("My RMSNorm notes", "finished"),
        ("A day with only a number", "finished"),
        ("Ours 15", "new"),
        ("Ours 16", "new"),
        ("Ours 60", "new"),
    ]
    finish(old, *map(plan.day, range(1, 19)))
    assert today(old).day.title == "Ours 15"
    steps.start_at(old, plan, 20)
    assert today(old).day.title == "Ours 16"
    files = [plan.path(number).resolve() for number in range(1, len(plan) + 1)]
    check = PlanCheck(files, {})
    assert [fault for file in files for fault in check.faults(file)] == []
    (old.home.plans / DEFAULT_PLAN / "day65-added.md").write_text("# Added")
    assert Plan(old, DEFAULT_PLAN).day(65).title == "Added"


def test_progress_from_the_old_release_follows_a_rename(old):
    folder = old.home.plans / "mine"
    Plan(old, "mine")
    (folder / "02-review.md").rename(folder / "03-review.md")
    (folder / "day3.md").rename(folder / "day9.md")
    days = PlanView(old, Plan(old, "mine")).around_current(9)
    assert [d.day.title for d in days if d.state != "finished"] == ["Heaps"]


def test_after_day_14_comes_the_first_new_day(study):
    plan = Plan(study, DEFAULT_PLAN)
    steps.start_at(study, plan, FIRST_DAYS)
    finish(study, plan.day(FIRST_DAYS))
    assert position.current_day(study, plan).title == "Ours 15"
    assert plan.day(15).steps[1].id == "mlp-backward"


def test_an_own_id_stays_theirs_and_ours_is_on_offer(old):
    theirs = old.catalog.exercise("mlp-backward")
    assert theirs.title == "My backward pass through one layer"
    assert old.catalog.experiment("small-logs").is_relative_to(old.home.root)
    _, drill, experiment, _ = Plan(old, DEFAULT_PLAN).day(19).steps
    ours = old.catalog.exercise(drill.id)
    assert (ours.id, ours.function) == ("mlp-backward-built-in", "softmax")
    assert old.catalog.experiment_title(experiment.id) == "Our small logs"
    assert old.catalog.id_meant("mlp-backward", folder_of("softmax")) == ours.id
    assert old.catalog.id_meant("mlp-backward", theirs.folder) == theirs.id
    assert attempts.has_passed(old, theirs) and not attempts.has_passed(old, ours)
    assert SolutionFile(old, ours).text == ours.starter
    attempt(old, ours.id)
    assert steps.state_of(old, drill) == "done"
    assert not [notice for notice in old.notices if "taken" in notice]
    shutil.rmtree(theirs.folder)
    old.catalog.refresh()
    assert old.catalog.built_in_id("mlp-backward") == ours.id
    assert old.catalog.find_exercise("mlp-backward") is None


def test_a_problem_logged_before_it_was_ours_keeps_its_history(old):
    before = mistake_book.find(old, Filter())
    (entry,) = journal.entries(old, search="해시맵")
    assert journal.save(old, Entry(**vars(entry) | {"note": "Edited"})).exercise == "Two Sum"
    assert journal.save(old, Entry("two sum")).exercise == "Two Sum"
    assert mistake_book.find(old, Filter()) == before
    assert entry.key in {e.key for e in mistake_book.find_entries(old, Filter(exercise="two-sum"))}
    assert not attempts.has_passed(old, old.catalog.exercise("two-sum"))
