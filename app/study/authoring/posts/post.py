"""What every reader of posts gives back."""

from dataclasses import dataclass

from drills.core.text import fence_for


@dataclass(frozen=True)
class Post:
    markdown: str
    # Empty when the lesson's own first line says it.
    title: str = ""


def fenced(code: str, language: str) -> str:
    fence = fence_for(code)
    return f"{fence}{language}\n{code.strip('\n')}\n{fence}"
