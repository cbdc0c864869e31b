"""An exercise folder, read without running any of its code."""

import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

from drills.core.errors import BrokenContent, Refused
from drills.core.text import read_text, slug
from drills.core.verdict import Finding

Kind = Literal["drill", "problem"]
MANIFEST = "exercise.toml"
SOLUTIONS = "solutions.toml"
REQUIRED = {"kind": str, "title": str, "function": str, "parameters": list}
OPTIONAL = {"topics": list, "hints": list, "minutes": int}


@dataclass(frozen=True)
class KnownWrong:
    """A solution with one misconception. Its title and advice replace the shared ones."""

    mistake: str
    source: str
    title: str = ""
    advice: str = ""


@dataclass(frozen=True)
class Exercise:
    folder: Path
    kind: Kind
    title: str
    function: str
    parameters: tuple[str, ...]
    topics: tuple[str, ...]
    hints: tuple[str, ...]
    minutes: int
    # The whole manifest, for the keys that only one kind of exercise has.
    manifest: dict[str, Any]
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

    @property
    def reference(self) -> str:
        return read_text(self.folder / "reference.py")

    @cached_property
    def known_wrong(self) -> tuple[KnownWrong, ...]:
        return tuple(
            KnownWrong(item["mistake"], item["source"], item.get("title", ""), _advice(item))
            for item in self._solutions("wrong", {"mistake": str, "source": str})
        )

    @property
    def known_right(self) -> tuple[str, ...]:
        return tuple(item["source"] for item in self._solutions("right", {"source": str}))

    def _solutions(self, table: str, keys: dict[str, type]) -> list[dict[str, Any]]:
        path = self.folder / SOLUTIONS
        items = read_toml(path).get(table, []) if path.exists() else []
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            raise BrokenContent(f"{path}: start each solution with a line [[{table}]].")
        for item in items:
            _require(path, item, keys)
        return items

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


def content_id(path: Path) -> str:
    """Files use underscores, so that they are valid module names; ids use hyphens."""
    return slug(path.name.removesuffix(".py"))


def load_exercise(folder: Path) -> Exercise:
    path = folder / MANIFEST
    manifest = read_toml(path)
    _require(path, manifest, REQUIRED | {k: v for k, v in OPTIONAL.items() if k in manifest})
    if manifest["kind"] not in ("drill", "problem"):
        raise BrokenContent(f'{path}: set kind to "drill" or "problem".')
    return Exercise(
        folder=folder,
        kind=manifest["kind"],
        title=manifest["title"],
        function=manifest["function"],
        parameters=tuple(map(str, manifest["parameters"])),
        topics=tuple(map(str, manifest.get("topics", ()))),
        hints=tuple(_one_paragraph(str(hint)) for hint in manifest.get("hints", ())),
        minutes=manifest.get("minutes", 10),
        manifest=manifest,
    )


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
    words = {str: "a quoted text", list: "a list in brackets", int: "a whole number"}
    for key, kind in keys.items():
        if not isinstance(table.get(key), kind):
            raise BrokenContent(f"{path}: set `{key}` to {words[kind]}.")


def _advice(table: dict[str, Any]) -> str:
    return _one_paragraph(str(table.get("advice", "")))


def _one_paragraph(text: str) -> str:
    return " ".join(text.split())
