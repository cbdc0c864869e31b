"""The structure of an argument. Its values are plain data until `build` makes them live."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

lazy import numpy as np

from drills.core.arguments import TypedArray
from drills.core.spec import Arguments

Sort = Literal[
    "none", "bool", "int", "float", "str", "bytes", "code", "many", "fields", "table", "either",
    "nodes",
]  # fmt: skip
TYPES: dict[str, tuple[type, ...]] = {
    "none": (type(None),),
    "bool": (bool,),
    "int": (int,),
    "float": (float, int),
    "str": (str,),
    "bytes": (bytes,),
    "code": (str,),
    "many": (list,),
    "fields": (list, dict),
    "table": (dict,),
    "nodes": (list,),
}
BOXES: dict[str, Callable[[Any], Any]] = {
    "list": list,
    "tuple": tuple,
    "set": set,
    # Examples used both, so inputs do too.
    "list or tuple": lambda items: (list if len(items) % 2 else tuple)(items),
}
DTYPES = ("float64", "int64", "bool")
AXIS, CALL = "axis", "call"
# The values at each place, such as "rows[i][0]".
Places = dict[str, list[Any]]


@dataclass(frozen=True)
class Form:
    """`many` holds any number of its one part, `fields` one of each, and `table` is a dict."""

    sort: Sort
    place: str
    parts: tuple[Form, ...] = ()
    # What holds the parts: one of BOXES or DTYPES, an array's inner axis, "dict" or a class.
    box: str = ""
    # The keys of `fields` that are written as a dict.
    names: tuple[str, ...] = ()

    @property
    def is_axis(self) -> bool:
        return self.box == AXIS or self.box in DTYPES

    @property
    def is_number(self) -> bool:
        return self.sort in ("int", "float")

    @property
    def leaf(self) -> Form:
        return self.parts[0].leaf if self.sort == "many" else self

    @property
    def depth(self) -> int:
        return 1 + self.parts[0].depth if self.sort == "many" else 0

    def walk(self) -> Iterator[Form]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def option(self, value: Any) -> Form | None:
        """The part of an `either` that this value belongs to."""
        for part in self.parts:
            if type(value) in TYPES[part.sort] and (part.box != CALL or value[:1] == [part.place]):
                return part
        return None

    def inside(self, value: Any) -> list[tuple[Form, Any]]:
        match self.sort:
            case "many":
                return [(self.parts[0], item) for item in value]
            case "fields":
                items = [value[name] for name in self.names] if self.names else value
                return list(zip(self.parts, items[self.box == CALL :], strict=True))
            case "table":
                pairs = ((thawed(key), item) for key, item in value.items())
                return [one for pair in pairs for one in zip(self.parts, pair, strict=True)]
            case "either":
                return [(part, value)] if (part := self.option(value)) else []
        return []

    def around(self, items: list[Any]) -> Any:
        """The reverse of `inside`."""
        match self.sort:
            case "table":
                return dict(zip(map(frozen, items[::2]), items[1::2], strict=True))
            case "either":
                return items[0]
        if self.names:
            return dict(zip(self.names, items, strict=True))
        return [self.place, *items] if self.box == CALL else items

    def fits(self, value: Any) -> bool:
        if self.sort == "either":
            return (part := self.option(value)) is not None and part.fits(value)
        if type(value) not in TYPES[self.sort]:
            return False
        if self.sort == "fields":
            keys = set(value) if isinstance(value, dict) else set()
            if keys != set(self.names) or len(value) != len(self.parts) + (self.box == CALL):
                return False
        if not all(part.fits(item) for part, item in self.inside(value)):
            return False
        rows = self.parts[0].depth if self.box in DTYPES else 0
        return not rows or all(len({*map(len, level(value, n + 1))}) == 1 for n in range(rows))

    def changed(self, value: Any, place: str, change: Callable[[Any], Any]) -> Any:
        """A copy in which each value at the place has gone through `change`."""
        if self.place == place:
            return change(value)
        if not any(form.place == place for form in self.walk()):
            return value
        if self.sort == "either" and not self.option(value):  # an earlier change spoilt it
            return value
        return self.around([part.changed(item, place, change) for part, item in self.inside(value)])

    def build(self, value: Any, make: Callable[[Form, Any], Any]) -> Any:
        """`make` supplies what only the file can: its functions, objects and nodes."""
        if self.box in DTYPES:
            return np.array(value, self.box)
        if self.sort in ("code", "nodes"):
            return make(self, value)
        if not self.parts:
            return value
        items = [part.build(item, make) for part, item in self.inside(value)]
        if self.box in BOXES:
            return BOXES[self.box](items)
        is_object = self.names and self.box != "dict"
        return make(self, self.around(items)) if is_object else self.around(items)


def gather(forms: Sequence[Form], inputs: Sequence[Arguments]) -> Places:
    found: Places = defaultdict(list)
    waiting = [pair for arguments in inputs for pair in zip(forms, arguments, strict=True)]
    for form, value in waiting:
        found[form.place].append(value)
        if form.sort == "many" and not form.parts[0].parts:
            found[form.parts[0].place] += value
        elif form.parts:
            waiting += form.inside(value)
    return found


def changed(
    forms: Sequence[Form], arguments: Arguments, place: str, change: Callable[[Any], Any]
) -> Arguments:
    return tuple(f.changed(v, place, change) for f, v in zip(forms, arguments, strict=True))


def level(value: Any, depth: int) -> list[Any]:
    return [value] if not depth else [one for item in value for one in level(item, depth - 1)]


def frozen(value: Any) -> Any:
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def thawed(value: Any) -> Any:
    """Plain data: every sequence is a list, except in a dict's keys."""
    if isinstance(value, TypedArray):
        return value.values
    if isinstance(value, list | tuple):
        return list(map(thawed, value))
    if isinstance(value, dict):
        return {key: thawed(item) for key, item in value.items()}
    return value.tolist() if hasattr(value, "tolist") else value
