import shutil

import pytest

from app.study.authoring import child_checks, templates
from app.study.authoring.verify import verify
from app.study.authoring.verify_targets import find_content
from app.study.errors import Refused


def faults(study, target):
    checked = verify(study, find_content(study, str(target)))
    return [fault for item in checked for fault in item.faults]


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def assert_named(found, *expected):
    """Each fault holds one expected file name and phrase, and there are no others."""
    for file, phrase in expected:
        assert any(file in fault and phrase in fault for fault in found), (phrase, found)
    assert len(found) == len(expected), found


def test_every_example_works_anywhere_on_disk(study, tmp_path):
    for kind, name in [("drill", "3 rows"), ("problem", "max"), ("experiment", "tiny")]:
        templates.new_content(study, kind, name)
    edit(templates.new_day(study, "A day", "mine").path, "drill: softmax", "drill: 3-rows")
    for part in ("exercises", "experiments", "plans"):
        shutil.move(study.home.root / part, tmp_path / "내 공부" / part)
    (tmp_path / "내 공부" / "script.py").write_text("raise SystemExit")
    study.catalog.refresh()
    checked = list(verify(study, find_content(study, str(tmp_path / "내 공부"))))
    assert [(item.kind, item.faults) for item in checked] == [
        (kind, ()) for kind in ("drill", "problem", "experiment", "day")
    ]


def test_each_solution_must_get_its_own_verdict(study):
    folder = templates.new_content(study, "drill", "mine")
    shutil.copy(folder / "reference.py", folder / "starter.py")
    (folder / "solutions.toml").write_text(
        "[[wrong]]\nmistake = 'wrong-axis'\nsource = 'mine = lambda x: x - x.mean(0)'\n"
        "[[wrong]]\nmistake = 'wrong-sign'\nsource = 'mine = lambda x: x - x.mean(0)'\n"
        "[[wrong]]\nmistake = 'rounded'\nsource = 'mine = lambda x: (x.T - x.T.mean(0)).T'"
    )
    assert_named(
        faults(study, folder / "cases.py"),
        ("starter.py", "passes untouched"),
        ("solutions.toml", "number 2 (wrong-sign) is diagnosed as wrong-axis"),
        ("solutions.toml", "number 3 (rounded) passes"),
    )


def test_a_solution_that_kills_the_child_costs_only_its_own_verdict(study):
    folder = templates.new_content(study, "problem", "mine")
    (folder / "solutions.toml").write_text(
        "[[right]]\nsource = 'mine = lambda nums: __import__(\"os\")._exit(0)'\n"
        "[[wrong]]\nmistake = 'empty-input'\nsource = 'mine = lambda n: max(n) - min(n)'"
    )
    assert_named(faults(study, "mine"), ("[[right]] number 1", "ended the process"))


def test_a_wrong_reference_is_shown_with_its_input(study):
    folder = templates.new_content(study, "problem", "mine")
    (folder / "solutions.toml").unlink()
    edit(folder / "reference.py", " if nums else 0", "")
    assert_named(faults(study, folder), ("reference.py", "On nums = [], line 3: ValueError"))


def test_a_shape_that_does_not_build_is_named(study):
    folder = templates.new_content(study, "problem", "mine")
    (folder / "solutions.toml").unlink()
    edit(folder / "shapes.py", "(mixed(n),)", "([__import__('random').randrange(9**6)] * n,)")
    assert_named(faults(study, folder), ("shapes.py", "differs from call to call"))


def test_stray_and_misspelt_files_and_keys(study):
    folder = templates.new_content(study, "problem", "mine")
    (folder / "cases.py").rename(folder / "case.py")
    (folder / "notes.doc").touch()
    (folder / "_scratch.py").touch()
    (folder / "statement.md").write_text("\n")
    (folder / "explanation.md").unlink()
    edit(folder / "exercise.toml", "hints =", "hint =")
    edit(folder / "exercise.toml", '"O(n)"', '"very fast!?"')
    edit(folder / "solutions.toml", '"negatives"', '"negative"\nadvise = "x"')
    assert_named(
        faults(study, folder),
        ("case.py", "rename it to cases.py"),
        ("notes.doc", "nothing reads it"),
        ("statement.md", "is empty"),
        ("explanation.md", "is missing"),
        ("exercise.toml", "Rename it to `hints`"),
        ("exercise.toml", "two or three `hints`"),
        ("exercise.toml", "set `best`"),
        ("solutions.toml", "Rename it to `advice`"),
        ("solutions.toml", "Did you mean negatives?"),
    )


def test_misplaced_and_unreadable_content_in_the_home(study):
    folder = templates.new_content(study, "drill", "mine").rename(study.home.exercises / "softmax")
    (folder / "exercise.toml").write_text("kind = ")
    experiment = templates.new_content(study, "experiment", "tiny")
    edit(experiment, "(one + small) - one", "one + smal")
    (study.home.plans / "mine").mkdir(parents=True)
    (study.home.plans / "loose.md").write_text("Text")
    (study.home.plans / "mine" / "01.mdd").write_text("Text")
    study.catalog.refresh()
    assert_named(
        faults(study, study.home.root),
        ("softmax", "is taken by"),
        ("exercise.toml", "not valid TOML"),
        ("tiny.py, line 14", "NameError"),
        ("loose.md", "a plan is a folder"),
        ("01.mdd", "ends in .md"),
    )


def test_days_are_held_to_more_than_the_app_asks(study):
    days = {
        "1-a.md": "---\nid: same\nlayout: post\nsubtitle: x\ntitle: y\n---\nFine",
        "2-b.md": "---\nid: same\n---\nText",
        "3-c.md": "---\nstep:\n- lesson\n---\nText",
        "4-d.md": "---\nsteps:\n- drill: sofmax\n  minuts: 3\n- questions: [nope]\n---\n",
        "5-e.md": "---\nsteps:\n- lesson\nText",
        "6-f.md": "---\nsteps:\n- drill: softmax\n  todo: more\n- lesson\n---\n",
    }
    (study.home.plans / "mine").mkdir(parents=True)
    for name, text in days.items():
        (study.home.plans / "mine" / name).write_text(text)
    assert_named(
        faults(study, "mine"),
        ("2-b.md", "1-a.md has the id same"),
        ("3-c.md", "Rename it to `steps`"),
        ("4-d.md", "Did you mean softmax?"),
        ("4-d.md", "Rename it to `minutes`"),
        ("4-d.md", 'no kind of question "nope"'),
        ("5-e.md", "three hyphens"),
        ("6-f.md", "a hyphen of its own"),
        ("6-f.md", "lesson is empty"),
    )
    assert len(faults(study, study.home.plans / "mine" / "2-b.md")) == 1


def test_ids_and_paths_that_name_something_or_nothing(study, tmp_path):
    assert faults(study, "Batch mean") == faults(study, "softmax-and-cross-entropy") == []
    (tmp_path / "empty").mkdir()
    causes = {"sofmax": "Did you mean softmax", "a/b.md": "no file", tmp_path / "empty": "holds no"}
    for typed, cause in causes.items():
        with pytest.raises(Refused, match=cause):
            find_content(study, str(typed))


def test_a_question_that_cannot_be_posed_is_named(study, monkeypatch):
    kind = study.catalog.questions()["batch-mean"]
    broken = type(kind)(kind.id, kind.title, kind.topic, lambda rng: 1 / 0)
    monkeypatch.setitem(study.catalog.questions(), kind.id, broken)
    assert "ZeroDivisionError" in child_checks.try_questions([kind.id], {})[kind.id]


def test_with_no_path_everything_is_found(study):
    templates.new_content(study, "drill", "mine")
    content, catalog = find_content(study, None), study.catalog
    assert set(content.exercises) == {path.resolve() for path in catalog.exercise_folders.values()}
    assert set(content.experiments) == {
        path.resolve() for path in catalog.experiment_files.values()
    }
    assert content.questions == list(catalog.questions())
    assert len(content.days) >= 14
