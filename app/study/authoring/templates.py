"""Small working examples, written under the home for the learner to edit."""

import builtins
import keyword
from pathlib import Path

from app.study.authoring import add_day
from app.study.authoring.making.folder import free_id, put_folder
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
    name = free_id(study, typed.removesuffix(".py")).replace("-", "_")
    template = TEMPLATES[kind]
    folder = {"experiment": study.home.experiments, "question": study.home.questions}.get(kind)
    if not folder:
        function, files = _function_name(name), filter(Path.is_file, template.iterdir())
        texts = {file.name: read_text(file).replace(PLACEHOLDER, function) for file in files}
        return put_folder(study, name, texts)
    path = folder / f"{name}.py"
    if path.exists() or path.is_symlink():
        raise Refused(f"{path} already exists. Pick another name.")
    write_text(path, read_text(template))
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


def _function_name(name: str) -> str:
    """A function named `max` would hide the one that the example calls."""
    taken = keyword.iskeyword(name) or name in (*dir(builtins), "np", "combinations")
    return name if name.isidentifier() and not taken else "solve"
