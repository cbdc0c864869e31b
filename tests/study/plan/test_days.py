import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

from app.study.errors import BrokenContent, Refused
from app.study.plan.days import read_day, split_front_matter, steps_in, title_in
from app.study.plan.plans import Plan
from app.views.prose import prose

PIECES = ["---\n", "steps:", "title: ", "id: ", "\n", "  ", "\t", "- ", "drill: ", "questions: "]
PIECES += [
    "lesson",
    "todo:",
    "minutes: ",
    "[",
    "]",
    "{",
    "}",
    ",",
    "&a ",
    "*a",
    "!!",
    "? ",
    "가",
    "7",
]
soup = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join)
phrases = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=15)


def day_from(tmp_path, text, name="day.md"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return read_day(tmp_path / name, "plan", 1, "default")


@given(soup, st.sampled_from(["", "steps:\n- ", "steps: ", "title: "]))
def test_any_front_matter_is_read_or_refused(block, opening):
    text = f"---\n{opening}{block}\n---\nbody"
    try:
        front, lesson = split_front_matter(text)
        steps = steps_in(front, "plan/day", "day")
    except Refused as refusal:
        assert str(refusal).endswith((".", "?"))
    else:
        assert text.endswith(lesson)
        assert "\n" not in title_in(front, lesson)
        assert all(step.id for step in steps)


@given(st.lists(phrases, min_size=1, max_size=5, unique=True), st.text(), st.booleans())
def test_steps_and_lesson_come_back_as_written(todos, lesson, flow):
    listed = {"steps": [{"todo": todo} for todo in todos]}
    block = yaml.safe_dump(listed, allow_unicode=True, default_flow_style=None if flow else False)
    front, rest = split_front_matter(f"---\n{block}---\n{lesson}")
    assert [step.id for step in steps_in(front, "", "day")] == todos
    assert rest == lesson


@given(st.text().filter(lambda text: not text.lstrip().startswith("---")))
def test_text_without_front_matter_is_all_lesson(text):
    assert split_front_matter(text) == ({}, text)


@pytest.mark.parametrize(
    ("text", "title", "lesson"),
    [
        ("---\nlayout: post\ntags:\n  - a\n---\n# Logits\n", "Logits", "# Logits\n"),
        ("---\ntitle: Day 3: entropy\n---\nText", "Day 3: entropy", "Text"),
        ("---\ntitle: [TIL] 소프트맥스\n---\nText", "[TIL] 소프트맥스", "Text"),
        ("---\ntitle: [TIL]\n---\nText", "[TIL]", "Text"),
        ("---\nJust a rule.\n---\nText", "Just a rule.", None),
        ("![cover](a.png)\n\n## **Sums** in `C#`\n", "Sums in C#", None),
        ("<!-- draft -->\n# [Odds](https://example.com) ##\n", "Odds", None),
    ],
)
def test_titles_and_other_front_matter(tmp_path, text, title, lesson):
    day = day_from(tmp_path, text)
    assert (day.title, day.lesson) == (title, lesson or text)
    assert [step.kind for step in day.steps] == ["lesson"]


def test_steps_as_people_type_them(tmp_path):
    text = "---\nSteps:\n\t- Drill: Cross Entropy\n\t- problem:running_sum\n\t- To-do: no\n---\n"
    found = [(step.kind, step.id) for step in day_from(tmp_path, text).steps]
    assert found == [("drill", "cross-entropy"), ("problem", "running-sum"), ("todo", "no")]


@pytest.mark.parametrize(
    ("steps", "repair"),
    [
        ("\n- dril: softmax", "Did you mean drill"),
        ("\n- todo: read: twice", "line 3"),
        ("\n- todo: x\n  minutes: soon", "whole number"),
        (" " + "[a," * 900 + "]" * 900, "flat"),
    ],
    ids=["kind", "colon", "minutes", "deep"],
)
def test_a_faulty_list_names_the_file_and_the_repair(tmp_path, steps, repair):
    with pytest.raises(BrokenContent, match=rf"day\.md: .*{repair}"):
        day_from(tmp_path, f"---\nsteps:{steps}\n---\n")


def test_plain_text_is_shown_line_for_line(tmp_path):
    lines = ["첫 줄", "a * b * c", "# comment", "    x[i] = <b>", "```", "1. last"]
    console = Console(width=60)
    with console.capture() as drawn:
        console.print(prose(day_from(tmp_path, "\n".join(lines), "day.txt").lesson))
    assert [line[2:].rstrip() for line in drawn.get().splitlines()] == lines


def test_a_day_is_found_by_id_and_files_sort_naturally(study):
    folder = study.home.plans / "mine"
    folder.mkdir(parents=True)
    (folder / "10-odds.md").write_text("Odds")
    (folder / "2-sums.md").write_text("---\nid: unlike-its-name\n---\nSums")
    plan = Plan(study, "mine")
    assert [plan.find_day(name).number for name in ("unlike-its-name", "odds")] == [1, 2]
    assert plan.find_day("absent") is None
