"""What measuring found, as plain values, and the sentences that tell the learner."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, Self

from algorithms.complexity.classes import pretty
from algorithms.complexity.trends import Comparison, Trend, compare


@dataclass(frozen=True)
class Curve:
    """Cost against n on one input shape. Every value is positive, so it fits log axes."""

    shape: str
    unit: str
    points: tuple[tuple[int, float], ...]


@dataclass(frozen=True)
class Measurement:
    # The class of its time, such as "O(n log n)", or None for "could not tell".
    growth: str | None
    # The input that cost most, as a phrase such as "reversed input".
    shape: str = ""
    # "counted steps" or "CPU time".
    basis: str = ""
    # The worst shape leads, and all share one unit.
    curves: tuple[Curve, ...] = ()
    note: str = ""
    # The class of its memory beyond the input and the result.
    space: str | None = None
    space_note: str = ""
    # The two classes in the problem's own sizes, such as "O(m*n)", where a formula fits.
    formula: str = ""
    space_formula: str = ""
    trends: tuple[Trend, ...] = ()
    space_trends: tuple[Trend, ...] = ()
    # What each of the problem's letters stands for. Empty when it has only n.
    meanings: dict[str, str] = field(default_factory=dict)
    per_call: bool = False
    fixed_width: bool = False
    # Some shape could not be measured, so a slower one may exist.
    partial: bool = False

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        curves = tuple(
            Curve(curve["shape"], curve["unit"], tuple(map(tuple, curve["points"])))
            for curve in data["curves"]
        )
        trends: dict[str, Any] = {
            key: tuple(Trend(**trend) for trend in data.get(key, ()))
            for key in ("trends", "space_trends")
        }
        return cls(**{**data, **trends, "curves": curves})

    def against_time(self, formula: str | None) -> Comparison | None:
        return _Time(self).against(formula)

    def against_space(self, formula: str | None) -> Comparison | None:
        return _Space(self).against(formula)

    def time_order(self, formula: str | None) -> int | None:
        """Above 0 if its time outgrows the formula, 0 if they agree, None if that is unknown."""
        found = self.against_time(formula)
        return found.order if found else None

    def space_order(self, formula: str | None) -> int | None:
        found = self.against_space(formula)
        return found.order if found else None

    def is_fast_enough(self, best: str | None) -> bool:
        """Whether it was shown, on every shape, to be no slower than `best`."""
        return bool(self.growth) and not self.partial and (self.time_order(best) or 0) <= 0


def describe(
    measurement: Measurement,
    claim: str | None,
    best: str | None,
    space_claim: str | None = None,
    best_space: str | None = None,
) -> str:
    """Set the measurement beside the learner's claims and the best known classes, a line each."""
    time = _Time(measurement).sentences(claim, best)
    space = _Space(measurement).sentences(space_claim, best_space)
    if not (measurement.space or space_claim):
        space = []
    lines = (" ".join(filter(None, line)) for line in (time, space, [_legend(measurement)]))
    return "\n".join(filter(None, lines))


def _legend(measurement: Measurement) -> str:
    if len(measurement.meanings) < 2 or not measurement.growth:
        return ""
    *others, last = (f"{name} is {meaning}" for name, meaning in measurement.meanings.items())
    return f"Here {', '.join(others)} and {last}."


class _Cost(ABC):
    """One of the two things measured, and the words for it."""

    said: str
    level: str
    grows: str
    unknown: str
    at_worst: str
    never_reached: str

    def __init__(self, whole: Measurement, growth: str | None, trends: tuple[Trend, ...]) -> None:
        self._whole, self._growth = whole, growth
        self._trends = trends or (Trend(whole.shape, growth or "", {}),)
        self._formula = self._note = ""

    def against(self, formula: str | None) -> Comparison | None:
        if not (formula and self._growth):
            return None
        return compare(self._trends, formula, ignoring_logs=self._whole.fixed_width)

    def sentences(self, claim: str | None, best: str | None) -> list[str]:
        said = self.said.format(pretty(claim)) if claim else ""
        if not self._growth:
            return [said and f"{said}.", self.unknown, self._note]
        return [
            self._against_claim(said, self.against(claim)),
            self._against_best(best),
            self._note,
        ]

    def _against_claim(self, said: str, found: Comparison | None) -> str:
        trend = found.trend if found else self._trends[0]
        where = f"on {trend.shape}" if trend.shape else "on the inputs tried"
        rate = pretty(self._formula or self._growth or "").removeprefix("O(").removesuffix(")")
        if not self._formula and len(self._whole.meanings) > 1 and rate != "1":
            rate += " when every size is n"
        grows = self.level if rate == "1" else f"{self.grows} {rate}"
        if not found:
            return (
                f"{grows.capitalize()}." if rate == "1" else f"{self.at_worst}, {where}, {grows}."
            )
        if found.order > 0:
            return f"{said}; {where} {grows}."
        if found.order < 0:
            return f"{said}; {self.never_reached}. At worst {grows}."
        if self._whole.fixed_width and "log" in rate:
            grows += ", one step for each bit, which counts as constant for a fixed width"
        reading = " if n is the whole input" if found.n_is_whole_input else ""
        return f"{said}, and the measurement agrees{reading}: {grows}."

    @abstractmethod
    def _against_best(self, best: str | None) -> str: ...


class _Time(_Cost):
    said, level, grows = "You said {}", "its cost stays level", "it grows as"
    unknown = "The measurement could not tell how it grows."
    at_worst, never_reached = "At its slowest", "no input tried was that slow"

    def __init__(self, whole: Measurement) -> None:
        super().__init__(whole, whole.growth, whole.trends)
        self._formula, self._note = whole.formula, whole.note
        if whole.per_call:
            self.level, self.grows = "the cost of a call stays level", "the cost of a call grows as"

    def _against_best(self, best: str | None) -> str:
        found = self.against(best)
        if not (best and found):
            return ""
        if found.order > 0:
            return f"That is slower than the best, {pretty(best)}."
        if found.order < 0:
            return f"For inputs of every kind, the best known is {pretty(best)}."
        return "That is the best known."


class _Space(_Cost):
    said, level, grows = (
        "You said {} space",
        "its extra memory stays level",
        "its extra memory grows as",
    )
    unknown = "The measurement could not tell how much memory it needs."
    at_worst, never_reached = "At its largest", "no input tried needed that much"

    def __init__(self, whole: Measurement) -> None:
        super().__init__(whole, whole.space, whole.space_trends)
        self._formula, self._note = whole.space_formula, whole.space_note

    def _against_best(self, best: str | None) -> str:
        """The best space is the reference's, which a slower method may well beat."""
        found = self.against(best)
        if not (best and found):
            return ""
        if found.order > 0 and len(self._whole.meanings) < 2:
            return f"The reference needs only {pretty(best)}."
        if found.order > 0:  # with several sizes, it may need more on another shape
            return f"On {found.trend.shape} the reference needs less: {pretty(best)}."
        return f"The reference needs {pretty(best)}."
