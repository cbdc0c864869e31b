"""A failing tree or script is shown small, with the results in sight on a short screen."""

from rich.console import Console

from app.views.verdict import example
from drills.core.exercise import load_exercise
from drills.core.judge import grade
from tests.content import folder_of


def shown(name, old, new, width=74):
    folder = folder_of(name)
    verdict = grade(folder, load_exercise(folder).reference.replace(old, new), 0)
    console = Console(width=width, color_system=None)
    with console.capture() as captured:
        console.print(example(verdict.example))
    return [line.split() for line in captured.get().splitlines()]


def test_trees_stand_side_by_side_where_they_fit():
    slip = "mirror_tree", "= right, left", "= left, right"
    assert shown(*slip)[0] == ["root", "expected", "got"]
    narrow = shown(*slip, width=14)
    assert all([name] in narrow for name in ("root", "expected", "got"))


def test_a_script_is_shrunk_and_stands_beside_its_results():
    lines = shown("prefix_tree", " and node.ends_word", "")
    assert [line[-2:] for line in lines] == [["step", "2"], ["expected", "False"], ["got", "True"]]
