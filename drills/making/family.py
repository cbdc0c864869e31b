"""Examples of one structure, and the rules that inputs like them keep."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from drills.core.shrink import simpler_values
from drills.core.spec import Arguments, replaced
from drills.making.forms import Form, Places, changed, gather
from drills.making.rules import Rule


@dataclass(frozen=True)
class Family:
    forms: tuple[Form, ...]
    examples: Sequence[Arguments]
    rules: tuple[Rule, ...] = ()
    # The examples keep these too, as it seems by chance. An input that is thrown out revives one.
    spare: tuple[Rule, ...] = ()

    @cached_property
    def every(self) -> dict[str, Form]:
        """The form at each place, outermost first."""
        return {form.place: form for top in self.forms for form in top.walk()}

    @cached_property
    def seen(self) -> Places:
        return gather(self.forms, self.examples)

    @cached_property
    def _by_place(self) -> dict[tuple[str, str], Rule]:
        return {(rule.place, rule.name): rule for rule in self.rules}

    def rule(self, place: str, *names: str) -> Rule | None:
        return next(filter(None, (self._by_place.get((place, name)) for name in names)), None)

    def leader(self, place: str) -> str:
        """The first of the places that are as long as this one."""
        return str(tie.other) if (tie := self.rule(place, "same length")) else place

    def fits(self, arguments: Arguments) -> bool:
        return all(form.fits(value) for form, value in zip(self.forms, arguments, strict=True))

    def broken(self, arguments: Arguments) -> Rule | None:
        found = gather(self.forms, [arguments])
        return next((rule for rule in self.rules if not rule.holds(found)), None)

    def changed(self, arguments: Arguments, place: str, change: Callable[[Any], Any]) -> Arguments:
        return changed(self.forms, arguments, place, change)

    def free_numbers(self, sort: str) -> list[str]:
        """The places of numbers that are data, and not labels, settings or positions."""
        bound = ("among", "index", "counts", "within", "divides", "less", "member")
        whole = {r.place for r in self.rules if r.name in ("one-hot", "permutation")}
        barred = {self.every[place].parts[0].place for place in whole}
        places = (place for place, form in self.every.items() if form.sort == sort)
        return [place for place in places if place not in barred and not self.rule(place, *bound)]

    def without_item(self, arguments: Arguments, place: str, at: int) -> Arguments:
        """One item fewer here, and in everything that must be as long."""
        for other in self.every:
            counts = self.rule(other, "counts")
            if self.leader(other) == self.leader(place):
                arguments = self.changed(arguments, other, lambda v: v[:at] + v[at + 1 :])
            elif counts and self.leader(counts.other) == self.leader(place):
                arguments = self.changed(arguments, other, lambda count: count - 1)
        return arguments

    def simpler(self, arguments: Arguments) -> Iterator[Arguments]:
        """Some of these break the rules."""
        found = gather(self.forms, [arguments])
        for place in dict.fromkeys(r.other for r in self.rules if r.name == "same length"):
            for at in range(len(found[place][0]) if found[place] else 0):
                yield self.without_item(arguments, place, at)
        for place, value in reversed(list(enumerate(arguments))):
            yield from (replaced(arguments, place, new) for new in simpler_values(value))
