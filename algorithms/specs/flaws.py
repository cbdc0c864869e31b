"""Results made of nodes that have no notation, because something is wrong with their links."""

import reprlib
from dataclasses import dataclass
from enum import Enum
from typing import Any, Self


class Flaw(Enum):
    """Each value completes "The result ..."."""

    NOT_A_NODE = "is not made of nodes"
    LOOPS = "has links that go round for ever"
    SHARES = "holds nodes of the original, where copies were expected"
    COPIED_TWICE = "holds two copies of one node"
    NEW_NODE = "is a new node, where one of those given was expected"
    NOT_TEXT = "is encoded as something other than a string"


@dataclass(frozen=True, repr=False)
class Flawed:
    """It equals only a like flaw, which no answer has."""

    flaw: Flaw
    text: str

    def __repr__(self) -> str:
        return self.text

    @classmethod
    def in_place_of(cls, wanted: str, found: Any, inside: bool = False) -> Self:
        builtin = type(found).__module__ == "builtins"
        shown = reprlib.repr(found) if builtin else f"a {type(found).__name__}"
        return cls(Flaw.NOT_A_NODE, f"{'a link to ' * inside}{shown}, which is not {wanted}")
