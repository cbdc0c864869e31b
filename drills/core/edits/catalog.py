"""Every small edit of a file, likeliest first."""

from collections.abc import Container, Iterator
from itertools import chain

from drills.core.edits.additions import addition_edits
from drills.core.edits.arrays import array_edits
from drills.core.edits.code import Code
from drills.core.edits.edit import SLIP, Edit
from drills.core.edits.names import name_edits
from drills.core.edits.operators import operator_edits
from drills.core.edits.statements import statement_edits

FAMILIES = (operator_edits, name_edits, array_edits, statement_edits)


def slips(code: Code) -> Iterator[Edit]:
    """The slips that a person could make in this code. No two are the same.

    >>> next(slips(Code("def positive(x):\\n    return x > 0\\n"))).source
    'def positive(x):\\n    return x >= 0\\n'
    """
    seen = {code.text.decode()}
    for edit in _in_order(chain.from_iterable(family(code) for family in FAMILIES)):
        if edit.rarity > SLIP:
            return
        if edit.source not in seen:
            seen.add(edit.source)
            yield edit


def edits(code: Code, lines: Container[int] | None = None) -> list[Edit]:
    """The slips, and guesses at missing code too. A few repeat another, or do not compile.

    Guesses are many, so `lines` may confine them.
    """
    guesses = addition_edits(code, range(len(code.lines) + 1) if lines is None else lines)
    return _in_order(chain(*(family(code) for family in FAMILIES), guesses))


def _in_order(found: Iterator[Edit]) -> list[Edit]:
    return sorted(found, key=lambda edit: edit.rarity)
