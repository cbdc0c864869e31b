"""What measuring found, as plain values, and the sentences that tell the learner."""

from dataclasses import dataclass
from typing import Any, Self

from algorithms.complexity.classes import compare_growth, pretty


@dataclass(frozen=True)
class Curve:
    """Cost against n on one input shape. Every value is positive, so it fits log axes."""

    shape: str
    unit: str
    points: tuple[tuple[int, float], ...]


@dataclass(frozen=True)
class Measurement:
    # A canonical class such as "O(n log n)", or None for "could not tell".
    growth: str | None
    # The input that cost most, as a phrase such as "reversed input".
    shape: str = ""
    # "counted steps" or "CPU time".
    basis: str = ""
    # The worst shape leads, and all share one unit.
    curves: tuple[Curve, ...] = ()
    note: str = ""

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        curves = tuple(
            Curve(curve["shape"], curve["unit"], tuple(map(tuple, curve["points"])))
            for curve in data["curves"]
        )
        return cls(data["growth"], data["shape"], data["basis"], curves, data["note"])


def describe(measurement: Measurement, claim: str | None, best: str | None) -> str:
    """Set the measurement beside the learner's claim and the best known class."""
    growth = measurement.growth
    if growth is None:
        said = f"You said {pretty(claim)}. " if claim else ""
        sentences = [f"{said}The measurement could not tell how it grows.", measurement.note]
    else:
        against_claim = _against_claim(growth, measurement.shape, claim)
        sentences = [against_claim, _against_best(growth, best), measurement.note]
    return " ".join(filter(None, sentences))


def _against_claim(growth: str, shape: str, claim: str | None) -> str:
    rate = pretty(growth).removeprefix("O(").removesuffix(")")
    grows = "its cost stays level" if rate == "1" else f"it grows as {rate}"
    where = f"on {shape}" if shape else "on the inputs tried"
    if not claim:
        return f"At its slowest, {where}, {grows}."
    order = compare_growth(growth, claim)
    if order > 0:
        return f"You said {pretty(claim)}; {where} {grows}."
    if order < 0:
        return f"You said {pretty(claim)}; no input tried was that slow. At worst {grows}."
    return f"You said {pretty(claim)}, and the measurement agrees: {grows}."


def _against_best(growth: str, best: str | None) -> str:
    if not best:
        return ""
    order = compare_growth(growth, best)
    if order > 0:
        return f"That is slower than the best, {pretty(best)}."
    if order < 0:
        return f"For inputs of every kind, the best known is {pretty(best)}."
    return "That is the best known."
