"""Small working examples, written under the home for the learner to edit."""

import builtins
import keyword
import shutil
from pathlib import Path

from app.study.authoring import add_day
from app.study.catalog import ALGORITHMS, DRILLS
from app.study.context import Study
from app.study.errors import Refused
from app.study.files import write_text
from app.study.text import slug, tidy
from drills.core.text import read_text

TEMPLATES = {
    "drill": DRILLS / "templates" / "drill",
    "problem": ALGORITHMS / "templates" / "problem",
    "experiment": DRILLS / "templates" / "experiment.py",
    "question": DRILLS / "templates" / "question.py",
    "day": Path(__file__).with_name("day_template.md"),
}
PLACEHOLDER = "my_function"


def new_content(study: Study, kind: str, typed: str) -> Path:
    """Write a drill, problem, experiment or question, and return its folder or file."""
    name = _free_id(study, typed.removesuffix(".py")).replace("-", "_")
    template = TEMPLATES[kind]
    folder = {"experiment": study.home.experiments, "question": study.home.questions}.get(kind)
    path = folder / f"{name}.py" if folder else study.home.exercises / name
    if path.exists() or path.is_symlink():
        raise Refused(f"{path} already exists. Pick another name.")
    if folder:
        write_text(path, read_text(template))
    else:
        _copy_exercise(template, path, _function_name(name))
    study.catalog.refresh()
    return path


def new_day(study: Study, typed: str, plan_name: str | None = None) -> add_day.AddedDay:
    title = " ".join(tidy(typed, "title").split())
    if not slug(title):
        raise Refused("Name the day with letters or digits.")
    plan = add_day.target_plan(study, plan_name)
    draft = add_day.draft_from_text(study, read_text(TEMPLATES["day"]).replace("TITLE", title))
    added = add_day.add_day(study, plan, draft, draft.steps, title)
    if not added.is_new:
        raise Refused(f"{added.path} already exists. Pick another name.")
    return added


def _free_id(study: Study, typed: str) -> str:
    name, catalog = slug(typed), study.catalog
    if not 1 <= len(name) <= add_day.LONGEST_NAME:
        raise Refused(f"Give it a name of 1 to {add_day.LONGEST_NAME} letters or digits.")
    # History knows exercises and questions by id alone, and so does `verify`.
    holder = catalog.exercise_folders.get(name) or catalog.experiment_files.get(name)
    if holder or name in catalog.questions():
        raise Refused(f"The id {name} is taken by {holder or 'a question'}. Pick another name.")
    return name


def _function_name(name: str) -> str:
    """A function named `max` would hide the one that the example calls."""
    taken = keyword.iskeyword(name) or name in (*dir(builtins), "np", "combinations")
    return name if name.isidentifier() and not taken else "solve"


def _copy_exercise(template: Path, folder: Path, function: str) -> None:
    folder.mkdir(parents=True)
    try:
        for file in filter(Path.is_file, template.iterdir()):
            write_text(folder / file.name, read_text(file).replace(PLACEHOLDER, function))
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
