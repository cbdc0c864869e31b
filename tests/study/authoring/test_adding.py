import pytest

from app.study.authoring import add_day, templates
from app.study.errors import Refused
from app.study.plan import steps
from app.study.plan.plans import Plan
from app.study.plan.today import today
from app.study.practice.workspace import SolutionFile

POST = "[15일차] 소프트맥스\n\n첫째 줄\n# 주석\n리트코드 56번, LeetCode 383. Ransom Note\n"


def add(study, text, plan="mine", title=""):
    draft = add_day.draft_from_text(study, text)
    return add_day.add_day(study, add_day.target_plan(study, plan), draft, draft.steps, title)


def listed(day):
    return [(step.kind, step.id) for step in day.steps if step.kind != "lesson"]


def test_a_post_continues_the_active_plan(study):
    before = len(Plan(study, "numerics"))
    added = add(study, POST, plan=None)
    assert (added.day.plan, added.day.number) == ("numerics", before + 1)
    assert added.path.parent == study.home.plans / "numerics"
    assert added.path.suffix == ".txt"
    assert added.path.read_text(encoding="utf-8").endswith(POST)
    steps.start_at(study, Plan(study, "numerics"), before + 1)
    assert today(study).day.title == "[15일차] 소프트맥스"
    assert listed(today(study).day) == [
        ("drill", "softmax"),
        ("problem", "merge-intervals"),
        ("external", "Ransom Note"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_the_same_lesson_is_noticed_however_it_was_saved(study, tmp_path, encoding):
    first = add(study, POST)
    first.path.rename(first.path.with_name("renamed.txt"))
    saved = POST.replace("\n", "\r\n").encode(encoding)
    (file := tmp_path / "post.txt").write_bytes(saved)
    draft = add_day.draft_from_file(study, file)
    again = add_day.add_day(study, Plan(study, "mine"), draft, draft.steps, "Another title")
    assert (again.is_new, again.day.id, len(Plan(study, "mine"))) == (False, first.day.id, 1)
    assert file.read_bytes() == saved


def test_a_day_of_the_plan_is_not_added_to_it_again(study):
    plan = Plan(study, "numerics")
    assert add_day.already_added(study, plan, add_day.draft_from_file(study, plan.path(1)))


def test_listed_steps_are_kept_and_nothing_is_proposed(study):
    front = (
        "id: x\nsteps:\n- questions: [batch-mean]\n- todo: 'a: [b]'\n  minutes: 3\n- drill: logit"
    )
    day = add(study, f"---\n{front}\n---\n# On softmax\n").day
    assert listed(day) == [("questions", "batch-mean"), ("todo", "a: [b]"), ("drill", "logit")]
    assert (day.steps[1].minutes, day.lesson) == (3, "# On softmax\n")


def test_ids_differ_even_from_a_deleted_day_with_the_same_title(study):
    first = add(study, "---\nid: same\n---\n# Notes\none")
    first.path.unlink()
    assert add(study, "---\nid: same\n---\n# Notes\ntwo").day.id != first.day.id


@pytest.mark.parametrize("last", ["notes.md", "day-9.md", "2026-09-05-a.md", "099.md", "하루.txt"])
def test_a_new_day_comes_last_whatever_the_files_are_called(study, last):
    (study.home.plans / "My Plan").mkdir(parents=True)
    (study.home.plans / "My Plan" / last).write_text("Old")
    assert [add(study, f"{word}\n", "my_plan").day.number for word in ("Zeta", "Alpha")] == [2, 3]


@pytest.mark.parametrize(
    ("text", "plan", "cause"),
    [
        (" \n", "mine", "no lesson"),
        ("가" * 90_000, "mine", "256 KiB"),
        ("Text", "practice", "is kept"),
        ("Text", "../", "letters or digits"),
        ("---\nsteps: [dril: x]\n---\nText", "mine", "Did you mean drill"),
    ],
    ids=["empty", "large", "reserved", "nameless", "steps"],
)
def test_a_refusal_writes_nothing(study, text, plan, cause):
    with pytest.raises(Refused, match=cause):
        add(study, text, plan)
    assert not study.home.plans.exists()


@pytest.mark.parametrize("name", ["Softmax", "overflow", "batch_mean", "row-norm", "", "x" * 41])
def test_new_never_takes_a_used_id(study, name):
    folder = templates.new_content(study, "drill", "Row norm")
    assert "def row_norm(" in (folder / "starter.py").read_text()
    with pytest.raises(Refused):
        templates.new_content(study, "problem", name)
    assert list(study.home.exercises.iterdir()) == [folder]


def test_new_never_overwrites(study):
    (study.home.exercises / "half_made").mkdir(parents=True)
    with pytest.raises(Refused, match="already exists"):
        templates.new_content(study, "drill", "half-made")
    day = templates.new_day(study, "Sums: [1]", "mine")
    assert day.day.title == "Sums: [1]"
    with pytest.raises(Refused, match="already exists"):
        templates.new_day(study, "Sums: [1]", "mine")


def test_new_may_take_a_later_built_in_id_until_the_learner_has_used_it(study):
    folder = templates.new_content(study, "drill", "gelu")
    assert study.catalog.exercise("gelu").folder == folder
    assert "gelu-built-in" in [step.id for step in Plan(study, "numerics").day(16).steps]
    SolutionFile(study, study.catalog.exercise("silu"))
    for name in ("gelu", "gelu-built-in", "silu"):
        with pytest.raises(Refused, match="is taken"):
            templates.new_content(study, "drill", name)
