"""What every reader of posts gives back."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Post:
    markdown: str
    # Empty when the lesson's own first line says it.
    title: str = ""


def fenced(code: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}{language}\n{code.strip('\n')}\n{fence}"
