"""The built-in lessons, taken apart for the tests."""

import re
from dataclasses import dataclass
from pathlib import Path

import yaml

import app

FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
NUMBER = re.compile(r"-?\d+\.?\d*(?:e[-+]?\d+)?")


@dataclass(frozen=True)
class Lesson:
    path: Path
    front: dict
    body: str

    @property
    def day(self):
        return int(self.path.name[:2])

    @property
    def label(self):
        return f"day{self.day:02}"

    @property
    def ids(self):
        """Everything that its steps name."""
        named = [value for step in self.front["steps"][1:] for value in step.values()]
        return [name for value in named for name in (value if type(value) is list else [value])]

    def blocks(self, language):
        return [code for name, code in FENCE.findall(self.body) if name == language]

    def steps(self, kind):
        return [step[kind] for step in self.front["steps"][1:] if kind in step]


def _read(path):
    _, front, body = path.read_text(encoding="utf-8").split("---\n", 2)
    return Lesson(path, yaml.safe_load(front), body)


LESSONS = [_read(path) for path in sorted(Path(app.__file__).parent.glob("plans/numerics/*.md"))]
