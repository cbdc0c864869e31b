"""Earlier drills for later ones to call: the learner's file where given, or else the reference."""

import ast
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from drills.core import pytorch
from drills.core.exercise import MANIFEST, Exercise, content_id, load_exercise
from drills.core.forgiven import in_reference_form
from drills.core.solution import PASTED_SPACES, compiled, drill_names
lazy from drills.core import tensors

CONTENT = Path(__file__).parents[1] / "content"
REFERENCE = "reference.py"
MODULE = "drills.earlier"


class Earlier:
    """`sources` holds the learner's files by id. `caller` is the drill that is being graded."""

    def __init__(self, sources: Mapping[str, str] = {}, caller: Exercise | None = None) -> None:
        self._sources, self._caller = sources, caller
        self._loaded: dict[str, Any] = {}
        # The ids that have been used so far, from each side.
        self.yours: list[str] = []
        self.references: list[str] = []

    def get(self, name: str) -> Any:
        """Return the function or class of this name. What it imports comes from here too."""
        if name not in self._loaded:
            if self._caller and name == self._caller.function:
                raise ImportError(f"{name} is the one to write here")
            self._loaded[name] = self._load(name, _folder_of(name, self._caller))
        return self._loaded[name]

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Make `from drills.earlier import ...` read from here."""
        IN_USE.append(self)
        try:
            yield
        finally:
            IN_USE.pop()

    def _load(self, name: str, folder: Path) -> Any:
        drill = content_id(folder)
        if drill in self._sources:
            in_torch = pytorch.wants_tensors(self._sources[drill], name) and pytorch.is_installed()
            names = {"__name__": "solution", pytorch.TENSORS: in_torch, **drill_names()}
            if in_torch:
                tensors.prepare()
            # Top-level code may fail, as it could when the file was graded.
            with self.in_use(), suppress(Exception, SystemExit):
                exec(compiled(_without_demo(self._sources[drill]), f"<your {drill}>"), names)
            if name in names:
                self.yours.append(drill)
                passed = tensors.given_arrays(names[name]) if in_torch else names[name]
                return in_reference_form(passed, name, _reference(folder))
        names = {"__name__": f"reference_{folder.name}"}
        with self.in_use():
            exec(compiled(_reference(folder), str(folder / REFERENCE)), names)
        self.references.append(drill)
        return names[name]


IN_USE = [Earlier()]


def requirements(drill: str, caller: Exercise | None = None) -> list[str]:
    """Every id that this drill calls, directly or not, each after the ones that it calls."""
    folders = drill_folders(caller)
    found: list[str] = []
    seen = {drill}

    def visit(folder: Path) -> None:
        has_manifest = (folder / MANIFEST).exists()
        for name in load_exercise(folder).requires if has_manifest else imported_drills(folder):
            if name in folders and name not in seen:
                seen.add(name)
                visit(folders[name])
                found.append(name)

    visit(caller.folder if caller else folders[drill])
    return found


def drill_folders(caller: Exercise | None = None) -> dict[str, Path]:
    """The built-in drills by id, and those that lie beside the caller."""
    if caller is None or caller.folder.is_relative_to(CONTENT):
        return _built_in()
    beside = caller.folder.parent.glob(f"*/{REFERENCE}")
    return {content_id(path.parent): path.parent for path in beside} | _built_in()


@cache
def _built_in() -> dict[str, Path]:
    return {content_id(path.parent): path.parent for path in CONTENT.glob(f"*/*/{REFERENCE}")}


def imported_drills(folder: Path, caller: Exercise | None = None) -> list[str]:
    """The ids that a folder's reference takes from drills.earlier. Faults show when it is run."""
    found = []
    with suppress(OSError, SyntaxError, ImportError):
        for node in ast.walk(ast.parse(_reference(folder))):
            if isinstance(node, ast.ImportFrom) and node.module == MODULE:
                found += [content_id(_folder_of(alias.name, caller)) for alias in node.names]
    return found


def _without_demo(source: str) -> str:
    """Cut off the bare calls that end a file, such as a timing, which could be slow."""
    statements = ast.parse(source.translate(PASTED_SPACES)).body
    end = max((one.end_lineno or 0 for one in statements if not _is_demo(one)), default=0)
    return "\n".join(source.split("\n")[:end])


def _is_demo(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.For):
        return all(map(_is_demo, statement.body))
    return isinstance(statement, ast.Expr | ast.Assert)


def _folder_of(name: str, caller: Exercise | None) -> Path:
    folders = drill_folders(caller)
    # Most drills are named for their function, so one file is read.
    likeliest = sorted(folders.values(), key=lambda folder: folder.name != name)
    defines = re.compile(rf"^(def|class) {re.escape(name)}\b", re.MULTILINE)
    for folder in likeliest:
        if defines.search(_reference(folder)):
            return folder
    raise ImportError(f"no earlier drill defines {name}")


def _reference(folder: Path) -> str:
    return (folder / REFERENCE).read_text(encoding="utf-8-sig", errors="replace")
