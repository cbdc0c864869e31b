"""An exercise folder, read without running any of its code."""

import tomllib
from dataclasses import MISSING, dataclass, field, fields
from functools import cache, cached_property
from pathlib import Path
from types import UnionType
from typing import Any, Literal, cast, get_args, get_origin

from drills.core.errors import BrokenContent, Refused
from drills.core.text import read_text, slug
lazy from drills.core.verdict import Finding

Kind = Literal["drill", "problem"]
MANIFEST = "exercise.toml"
SOLUTIONS = "solutions.toml"
# The inputs of a made exercise that the learner threw out, one on each line.
UNFAIR = "unfair.txt"
BUILT_IN = [Path(__file__).parents[2] / package / "content" for package in ("drills", "algorithms")]
TYPE_WORDS = {
    str: "a quoted text",
    int: "a whole number",
    bool: "true or false",
    list: "a list in brackets",
    dict: "a table in braces",
}
# Marks the keys that only a problem's manifest may have.
PROBLEM = {"kind": "problem"}


@dataclass(frozen=True)
class KnownWrong:
    """A solution with one misconception. Its title and advice replace the shared ones."""

    mistake: str
    source: str
    title: str = ""
    advice: str = ""
    # It is sound, under another convention than the statement's.
    convention: bool = False


@dataclass(frozen=True)
class Exercise:
    """Each field but the first and the last is a key of the manifest, checked by its type."""

    folder: Path
    kind: Kind
    title: str
    # The name of the function, or of the class.
    function: str
    parameters: tuple[str, ...]
    topics: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    minutes: int = 10
    # The ids of the earlier drills that it calls.
    requires: tuple[str, ...] = ()
    # Made from a function, so that its cases.py holds inferred rules.
    made: bool = False
    # The function that turns the text from `function` back into its argument.
    decoder: str = field(default="", metadata=PROBLEM)
    difficulty: str | None = field(default=None, metadata=PROBLEM)
    best: str | None = field(default=None, metadata=PROBLEM)
    best_space: str | None = field(default=None, metadata=PROBLEM)
    leetcode: int | None = field(default=None, metadata=PROBLEM)
    leetcode_title: str = field(default="", metadata=PROBLEM)
    leetcode_method: str = field(default="", metadata=PROBLEM)
    leetcode_class: str = field(default="", metadata=PROBLEM)
    leetcode_parameters: tuple[str, ...] = field(default=(), metadata=PROBLEM)
    leetcode_tries_empty: bool = field(default=False, metadata=PROBLEM)
    # What a home knows it by, where that is not the folder's name.
    given_id: str = ""

    @property
    def id(self) -> str:
        return self.given_id or content_id(self.folder)

    @property
    def statement(self) -> str:
        return read_text(self.folder / "statement.md")

    @property
    def explanation(self) -> str:
        return read_text(self.folder / "explanation.md")

    @property
    def starter(self) -> str:
        return read_text(self.folder / "starter.py")

    @cached_property
    def reference(self) -> str:
        return read_text(self.folder / "reference.py")

    @cached_property
    def known_wrong(self) -> tuple[KnownWrong, ...]:
        return tuple(
            KnownWrong(
                item["mistake"],
                self._source(item),
                str(item.get("title", "")),
                _advice(item),
                item.get("convention") is True,
            )
            for item in self._solutions("wrong", {"mistake": str})
        )

    @property
    def known_right(self) -> tuple[str, ...]:
        return tuple(map(self._source, self._solutions("right", {})))

    def _solutions(self, table: str, keys: dict[str, type]) -> list[dict[str, Any]]:
        path = self.folder / SOLUTIONS
        items = read_toml(path).get(table, []) if path.exists() else []
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            raise BrokenContent(f"{path}: start each solution with a line [[{table}]].")
        for item in items:
            _require(path, item, keys | ({"edits": list} if "edits" in item else {"source": str}))
        return items

    def _source(self, item: dict[str, Any]) -> str:
        """A whole source, or the reference with its `edits` made in order."""
        source = str(item.get("source") or self.reference)
        name = f"{self.folder / SOLUTIONS}: in {item.get('mistake', 'a [[right]] table')}"
        for edit in item.get("edits", ()):
            match edit:
                case [str(old), str(new)] if source.count(old) == 1:
                    source = source.replace(old, new)
                case [str(old), str()]:
                    raise BrokenContent(
                        f"{name}, {old!r} occurs {source.count(old)} times in reference.py. "
                        "Give text that occurs once."
                    )
                case _:
                    raise BrokenContent(f'{name}, write `edits = [["old text", "new text"]]`.')
        return source

    def finding(self, code: str, vocabulary: Path) -> Finding:
        """Describe a mistake in this exercise's own words, or else in the shared ones."""
        fallback = Finding(code, code.replace("-", " ").capitalize(), "")
        shared = read_vocabulary(vocabulary).get(code, fallback)
        own = [wrong for wrong in self.known_wrong if wrong.mistake == code]
        return Finding(
            code,
            next((wrong.title for wrong in own if wrong.title), shared.title),
            next((wrong.advice for wrong in own if wrong.advice), shared.advice),
        )


def is_built_in(folder: Path) -> bool:
    return folder.parent.parent in BUILT_IN


def content_id(path: Path) -> str:
    """Files use underscores, so that they are valid module names; ids use hyphens."""
    return slug(path.name.removesuffix(".py"))


def load_exercise(folder: Path) -> Exercise:
    path = folder / MANIFEST
    manifest = read_toml(path)
    values: dict[str, Any] = {}
    for key in fields(Exercise)[1:-1]:
        if key.name in manifest or key.default is key.default_factory is MISSING:
            _require(path, manifest, {key.name: _written_as(cast(Any, key.type))})
            value = manifest[key.name]
            is_list = isinstance(value, list)
            values[key.name] = tuple(_one_paragraph(str(v)) for v in value) if is_list else value
    if manifest["kind"] not in get_args(Kind):
        raise BrokenContent(f'{path}: set kind to "drill" or "problem".')
    return Exercise(folder, **values)


def manifest_keys(kind: object) -> list[str]:
    keys = fields(Exercise)[1:-1]
    return [key.name for key in keys if kind != "drill" or key.metadata != PROBLEM]


@cache
def _written_as(annotation: Any) -> type:
    """The type that TOML gives for a field of this type."""
    origin = get_origin(annotation)
    if origin is UnionType:
        return _written_as(get_args(annotation)[0])
    written: dict[Any, type] = {Literal: str, tuple: list, dict: dict}
    return written.get(origin, annotation)


@cache
def read_vocabulary(path: Path) -> dict[str, Finding]:
    """Read a table of mistake codes, each with a title and advice."""
    entries = read_toml(path).items()
    return {code: Finding(code, entry["title"], _advice(entry)) for code, entry in entries}


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise Refused(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise BrokenContent(f"{path}: save it as UTF-8, which TOML requires.") from error
    except tomllib.TOMLDecodeError as error:
        raise BrokenContent(f"{path} is not valid TOML: {error}.") from error


def _require(path: Path, table: dict[str, Any], keys: dict[str, type]) -> None:
    for key, kind in keys.items():
        if not isinstance(table.get(key), kind):
            raise BrokenContent(f"{path}: set `{key}` to {TYPE_WORDS[kind]}.")


def _advice(table: dict[str, Any]) -> str:
    return _one_paragraph(str(table.get("advice", "")))


def _one_paragraph(text: str) -> str:
    return " ".join(text.split())
