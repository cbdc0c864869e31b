"""What a drill's specs add to the kernel's: axes that arguments share, dtypes, and parts."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from drills.core.spec import Arguments, Spec


@dataclass(frozen=True)
class Wish:
    # The length of each axis. One that is not there yet is drawn when it is asked for.
    sizes: Mapping[str, int]
    dtype: str = "float64"
    # Roughly how many items a list or a text should have.
    size: int = 4
    # The shape that "..." stands for, or None for a vector or a batch of rows.
    leading: tuple[int, ...] | None = None


class Parameter(Spec[Wish]):
    def is_ordinary(self, value: Any) -> bool:
        """Whether even a careless version of the right formula would cope with it."""
        return True

    def exact(self, value: Any) -> Any:
        """The value in its plain dtype."""
        return value

    def lengths(self, value: Any) -> Iterator[tuple[str, int]]:
        """The length that this value gives to each named axis."""
        return iter(())

    def keep(self, value: Any, axis: str, kept: Sequence[int]) -> Any:
        """The value with only these positions of a named axis."""
        return value

    def walk(self, value: Any, name: str) -> Iterator[Part]:
        """This value and everything inside it, each under a name such as params['W']."""
        yield name, self, value


Part = tuple[str, Parameter, Any]


class Container(Parameter):
    """A value that is made of others. What concerns only those is passed on to them."""

    @abstractmethod
    def parts(self, value: Any) -> list[Part]:
        """What is inside, each under a subscript such as [0]."""

    @abstractmethod
    def rebuilt(self, value: Any, items: list[Any]) -> Any:
        """The value with these in place of its parts."""

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        for subscript, spec, item in self.parts(value):
            if fault := spec.fault(item, earlier):
                return f"{fault}, at {subscript}" if subscript else fault
        return None

    def is_ordinary(self, value: Any) -> bool:
        return all(spec.is_ordinary(item) for _, spec, item in self.parts(value))

    def exact(self, value: Any) -> Any:
        return self.rebuilt(value, [spec.exact(item) for _, spec, item in self.parts(value)])

    def build(self, value: Any) -> Any:
        return self.rebuilt(value, [spec.build(item) for _, spec, item in self.parts(value)])

    def keep(self, value: Any, axis: str, kept: Sequence[int]) -> Any:
        items = [spec.keep(item, axis, kept) for _, spec, item in self.parts(value)]
        return self.rebuilt(value, items)

    def walk(self, value: Any, name: str) -> Iterator[Part]:
        yield name, self, value
        for subscript, spec, item in self.parts(value):
            yield from spec.walk(item, name + subscript)

    def simpler(self, value: Any) -> Iterator[Any]:
        parts = self.parts(value)
        items = [item for _, _, item in parts]
        for place, (_, spec, item) in enumerate(parts):
            for new in spec.simpler(item):
                yield self.rebuilt(value, [*items[:place], new, *items[place + 1 :]])

    def write(self, value: Any) -> str:
        return self._joined(value, [spec.write(item) for _, spec, item in self.parts(value)])

    def show(self, value: Any) -> str:
        return self._joined(value, [spec.show(item) for _, spec, item in self.parts(value)])

    def _joined(self, value: Any, texts: list[str]) -> str:
        return repr(self.rebuilt(value, list(map(_Verbatim, texts))))


class _Verbatim(str):
    def __repr__(self) -> str:
        return str(self)
