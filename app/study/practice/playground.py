"""The playground's state, and what softmax makes of it. Importing this loads NumPy."""

import math
import re
import unicodedata
from dataclasses import dataclass, replace
from enum import Enum
from itertools import count

import ml_dtypes
import numpy as np

from drills.core.errors import Refused
from drills.experiments.floats import epsilon
from drills.experiments.values import parse_values
from drills.numerics import stable

MOST_CLASSES = 8
LONGEST_LABEL = 24
LARGEST_NUMBER = 1e6
TEMPERATURES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5, 10, 20, 50, 100)
# Big steps stop just past the places where float16, float32 and float64 give way.
SHIFT_STOPS = (-1000, -750, -700, -110, -20, 0, 10, 100, 700, 710, 1000)
DTYPE_NAMES = ("float16", "bfloat16", "float32", "float64")


class Knob(Enum):
    TEMPERATURE = "temperature"
    SHIFT = "shift"
    DTYPE = "dtype"
    TRUE_CLASS = "true class"


# Something the learner can change: a knob, or the score of the class with this index.
Control = Knob | int


@dataclass(frozen=True)
class PlaygroundSetup:
    """Softmax is given z = score / temperature + shift, stored as `dtype`."""

    labels: tuple[str, ...] = ("cat", "dog", "bird", "fish")
    scores: tuple[float, ...] = (2.0, 1.0, 0.0, -1.0)
    temperature: float = 1.0
    shift: float = 0.0
    dtype: str = "float64"
    true_class: int = 0

    def stepped(self, control: Control, direction: int, big: bool = False) -> PlaygroundSetup:
        """One step up (+1) or down (−1)."""
        match control:
            case Knob.TEMPERATURE:
                stops = (0.01, 0.1, 1, 10, 100) if big else TEMPERATURES
                return replace(self, temperature=_next_stop(stops, self.temperature, direction))
            case Knob.SHIFT if big:
                return replace(self, shift=_next_stop(SHIFT_STOPS, self.shift, direction))
            case Knob.SHIFT:
                return replace(self, shift=_moved(self.shift, direction))
            case Knob.DTYPE:
                index = DTYPE_NAMES.index(self.dtype) + direction
                return replace(self, dtype=DTYPE_NAMES[index % len(DTYPE_NAMES)])
            case Knob.TRUE_CLASS:
                return replace(self, true_class=(self.true_class + direction) % len(self.scores))
            case _:
                step = direction * (5 if big else 0.5)
                return self._with_score(control, _moved(self.scores[control], step))

    def typed(self, control: Control, text: str) -> PlaygroundSetup:
        match control:
            case Knob.TEMPERATURE:
                temperature = _number(text)
                if temperature < 1 / LARGEST_NUMBER:
                    raise Refused("Scores are divided by the temperature: use 1e-6 or more.")
                return replace(self, temperature=temperature)
            case Knob.SHIFT:
                return replace(self, shift=_number(text))
            case Knob.DTYPE:
                return replace(self, dtype=DTYPE_NAMES[_choice(text, DTYPE_NAMES)])
            case Knob.TRUE_CLASS:
                return replace(self, true_class=_choice(text, self.labels))
            case _:
                return self._with_score(control, _number(text))

    def _with_score(self, index: int, score: float) -> PlaygroundSetup:
        return replace(self, scores=(*self.scores[:index], score, *self.scores[index + 1 :]))

    def renamed(self, index: int, text: str) -> PlaygroundSetup:
        label = _tidy(text)
        if not 0 < len(label) <= LONGEST_LABEL:
            raise Refused(f"A name needs 1 to {LONGEST_LABEL} characters.")
        return replace(self, labels=(*self.labels[:index], label, *self.labels[index + 1 :]))

    def with_class_added(self) -> PlaygroundSetup:
        if len(self.scores) == MOST_CLASSES:
            raise Refused(f"There is room for {MOST_CLASSES} classes. Remove one first.")
        names = (f"class {number}" for number in count(len(self.labels) + 1))
        label = next(name for name in names if name not in self.labels)
        return replace(self, labels=(*self.labels, label), scores=(*self.scores, 0.0))

    def without_class(self, index: int) -> PlaygroundSetup:
        if len(self.scores) == 2:
            raise Refused("Softmax needs at least two classes to choose between.")
        return replace(
            self,
            labels=self.labels[:index] + self.labels[index + 1 :],
            scores=self.scores[:index] + self.scores[index + 1 :],
            true_class=max(0, self.true_class - (index <= self.true_class)),
        )


def _moved(value: float, step: float) -> float:
    return max(-LARGEST_NUMBER, min(round(value + step, 9), LARGEST_NUMBER))


def _next_stop(stops: tuple[float, ...], value: float, direction: int) -> float:
    ahead = (stop for stop in stops[::direction] if (stop - value) * direction > 0)
    return float(next(ahead, value))


def _tidy(text: str) -> str:
    words = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(filter(str.isprintable, words))


def _number(text: str) -> float:
    try:
        (value,) = parse_values(re.sub(r"(?<=\d),(?=\d{1,2}$)", ".", text.strip()))
    except Refused, ValueError:
        raise Refused("Type one number, such as -0.5 or 1000, with no thousands comma.") from None
    if not abs(value) <= LARGEST_NUMBER:
        raise Refused("Type a number between -1e6 and 1e6.")
    return value


def _choice(text: str, names: tuple[str, ...]) -> int:
    folded = [name.casefold() for name in names]
    if (wanted := _tidy(text).casefold()) not in folded:
        raise Refused(f"Type one of: {', '.join(names)}.")
    return folded.index(wanted)


class Health(Enum):
    OK = "ok"
    ROUNDED = "z rounded"
    IMPRECISE = "drifting"
    ZEROS = "all zeros"
    NAN = "nan"


@dataclass(frozen=True)
class Side:
    """One way of computing softmax, and how it fared."""

    exponentials: tuple[float, ...]
    total: float
    probabilities: tuple[float, ...]
    loss: float
    health: Health


@dataclass(frozen=True)
class Readout:
    z: tuple[float, ...]
    stable: Side
    naive: Side
    sigmoids: tuple[float, ...]
    entropy: float
    most_entropy: float


def read(setup: PlaygroundSetup) -> Readout:
    dtype = np.dtype(ml_dtypes.bfloat16 if setup.dtype == "bfloat16" else setup.dtype)
    tolerance = max(1e-3, 4 * epsilon(dtype))
    scaled = np.array(setup.scores) / setup.temperature
    with np.errstate(all="ignore"):  # overflow is what the learner came to see
        z = (scaled + setup.shift).astype(dtype)
        stored = z.astype(float)
        best = stable.softmax(stored)
        rounded = np.abs(best - stable.softmax(scaled)).max() > tolerance

        def side(terms: stable.Floats, loss: float | None = None) -> Side:
            total = terms.sum()
            p = (terms / total).astype(float)
            if loss is None:
                loss = float(0.0 - np.log(p[setup.true_class]))
            if np.isnan(p).any():
                health = Health.NAN
            elif np.abs(p - best).max() > tolerance:
                health = Health.IMPRECISE if p.any() else Health.ZEROS
            else:
                health = Health.ROUNDED if rounded else Health.OK
            return Side(tuple(map(float, terms)), float(total), tuple(p.tolist()), loss, health)

        return Readout(
            z=tuple(stored.tolist()),
            stable=side(np.exp(z - z.max()), stable.cross_entropy_logits(stored, setup.true_class)),
            naive=side(np.exp(z)),
            sigmoids=tuple(stable.sigmoid(stored).tolist()),
            entropy=float(stable.entropy(best)),
            most_entropy=math.log(len(z)),
        )


def entropy_by_temperature(setup: PlaygroundSetup) -> list[tuple[float, float]]:
    temperatures = np.union1d(np.geomspace(0.01, 100, 60), [setup.temperature])
    entropies = stable.entropy(stable.softmax(np.array(setup.scores) / temperatures[:, None]))
    return list(zip(temperatures.tolist(), entropies.tolist(), strict=True))


def trouble(setup: PlaygroundSetup, reading: Readout) -> str | None:
    """What has gone wrong in the arithmetic, if anything has."""
    dtype, top = setup.dtype, f"{max(reading.z):g}"
    rescue = "Stable subtracts the largest z first, so its largest term is e⁰ = 1."
    if reading.stable.health is Health.NAN:
        return f"z itself does not fit in {dtype}. No softmax can recover from that."
    if reading.stable.health is Health.ROUNDED:
        rescue = f"Stable is off too: {dtype} rounded z before softmax ever saw it."
    match reading.naive.health:
        case Health.NAN if math.inf in reading.naive.exponentials:
            return f"Naive broke: exp({top}) overflows {dtype}, and inf / inf is nan. {rescue}"
        case Health.NAN:
            return f"Naive broke: even exp({top}) rounds to 0, and 0 / 0 is nan. {rescue}"
        case Health.ZEROS:
            return f"Naive broke silently: each exp fits, but their sum overflows. {rescue}"
        case Health.IMPRECISE:
            return f"Naive is drifting: {dtype} has few digits left at exp({top}). {rescue}"
        case Health.ROUNDED:
            return f"Both sides moved: near {top}, {dtype} is too coarse to hold the gaps in z."
    if math.isinf(reading.naive.loss):
        return (
            "The true class's probability rounded to 0, so the naive loss is inf. "
            "Log-softmax never forms that probability, and stays finite."
        )
    return None
