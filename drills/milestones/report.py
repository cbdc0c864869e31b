"""What passes between the app and a milestone's process. Plain values: none loads NumPy."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from drills.milestones.catalog import Model

type Point = tuple[float, float]

DEFAULT_SEED = 1


@dataclass(frozen=True, kw_only=True)
class Setup:
    seed: int = DEFAULT_SEED
    # The learner's passed code, by drill. The reference stands in for the rest.
    sources: Mapping[str, str] = field(default_factory=dict)
    # Where weights are looked for and, with `save`, kept.
    folder: Path | None = None
    save: bool = True
    # The share of each stage's steps to take. A rehearsal only shows that everything runs.
    effort: float = 1.0


REHEARSAL = Setup(effort=0.002)


@dataclass(frozen=True)
class Score:
    value: float
    meaning: str
    # A format specification, such as ".0%".
    style: str = ".0%"
    # The ends of its 95% interval.
    interval: tuple[float, float] | None = None

    @property
    def shown(self) -> str:
        return format(self.value, self.style)

    @property
    def shown_interval(self) -> str:
        return " to ".join(format(end, self.style) for end in self.interval or ())


@dataclass
class Chart:
    x_label: str
    # What to call a series when it stands apart from the chart: its name, and then this.
    quantity: str = ""
    log_y: bool = False
    series: dict[str, list[Point]] = field(default_factory=dict)


@dataclass(frozen=True)
class Boundary:
    """Classes over the square from −1 to 1."""

    # The predicted class of each cell as a digit, top row first.
    rows: tuple[str, ...]
    # The examples, as x, y and the true class.
    examples: tuple[tuple[float, float, int], ...]


@dataclass
class Report:
    """A run so far. The last one sent is its result."""

    stage: str = ""
    step: int = 0
    steps: int = 0
    # 0 when it is not known.
    seconds_left: float = 0
    # By title. Those of the latest stage come last.
    charts: dict[str, Chart] = field(default_factory=dict)
    # What the model writes, by who or what wrote it.
    samples: dict[str, str] = field(default_factory=dict)
    boundary: Boundary | None = None
    scores: dict[str, Score] = field(default_factory=dict)
    # The stages that were read whole from disk, and what became of other saved weights.
    reused: list[str] = field(default_factory=list)
    restarts: list[str] = field(default_factory=list)
    # What went wrong without ending the run.
    warnings: list[str] = field(default_factory=list)
    # The drills that ran, by whose code it was.
    yours: tuple[str, ...] = ()
    reference: tuple[str, ...] = ()

    @property
    def notes(self) -> list[str]:
        reused = [f"Saved weights were used for {', '.join(self.reused)}."] * bool(self.reused)
        return self.restarts + reused

    def draw(self, title: str, chart: Chart) -> None:
        """Add the chart's series to any that are already under that title."""
        earlier = self.charts.pop(title, chart)
        self.charts[title] = replace(chart, series=earlier.series | chart.series)


type Progress = Callable[[Report], None]


@dataclass(frozen=True)
class Token:
    word: str
    probability: float
    # The likeliest words at this place, with their probabilities.
    likeliest: tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Reply:
    model: Model
    # The prompt as the model saw it.
    prompt: str
    text: str
    tokens: tuple[Token, ...]
    # For a sum: the right answer, and the probability that the model writes exactly that.
    right_answer: tuple[str, float] | None = None
