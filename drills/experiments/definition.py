"""What an experiment file declares, and the checks that name a fault in one."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from drills.core.errors import BrokenContent, Refused
from drills.core.solution import load_module
from drills.experiments.options import Choice, Number, Sweep, match

Function = Callable[..., Any]
# The findings by name, and what they mean in a sentence or two.
Conclusion = tuple[dict[str, Any], str]
VALUES = "values"
YOURS = "yours"
MOST_VARIANTS = 4
RESERVED = {VALUES, "result", "table", "function"}


@dataclass(frozen=True, kw_only=True)
class Experiment:
    """Each function is handed the swept input and the settings that its parameters name."""

    sweep: Sweep
    settings: Mapping[str, Choice | Number] = field(default_factory=dict)
    # The learner predicts the first variant's status.
    variants: Mapping[str, Function]
    # Also takes a variant's `result`, and returns the cell's value and status.
    judge: Function
    question: str
    statuses: Mapping[str, str]
    # Takes the `table` in place of the swept input, and returns a Conclusion.
    conclude: Function | None = None
    # What to call each finding on screen.
    labels: Mapping[str, str] = field(default_factory=dict)
    drill: str = ""
    # Also takes the learner's `function`, and calls it to get a result like the last variant's.
    yours: Function | None = None
    # Whether `function` is the learner's own function or class, with its results not converted.
    as_is: bool = False
    # Whether its functions use drills.milestones.lab, and so may take minutes.
    trains: bool = False
    log_x: bool = False
    log_y: bool = False

    @property
    def options(self) -> dict[str, Sweep | Choice | Number]:
        return {VALUES: self.sweep, **self.settings}

    def read(self, typed: Mapping[str, str]) -> tuple[dict[str, str], dict[str, Any]]:
        """Return every setting twice: in its canonical spelling, and as a value."""
        given: dict[str, str] = {}
        for key, text in typed.items():
            means_sweep = key.strip().casefold() == self.sweep.name.casefold()
            given[VALUES if means_sweep else match(key, self.options, "setting")] = text
        spelled, values = {}, {}
        for name, option in self.options.items():
            text = given.get(name, option.describe(name).default)
            spelled[name], values[name] = option.read(name, text)
        return spelled, values

    def scopes(self, values: Mapping[str, Any]) -> list[dict[str, Any]]:
        """What each row's functions may ask for."""
        return [{**values, self.sweep.name: value} for value in values[VALUES]]


def call(target: Function, scope: Mapping[str, Any]) -> Any:
    """Pass `target` the names in `scope` that it asks for."""
    wanted = inspect.signature(target).parameters
    return target(**{name: scope[name] for name in wanted if name in scope})


def load_experiment(path: Path) -> tuple[Experiment, str]:
    """Run the file, and return its experiment and its docstring."""
    module = load_module(path)
    experiment = getattr(module, "EXPERIMENT", None)
    docstring = inspect.cleandoc(module.__doc__ or "").strip()
    if not isinstance(experiment, Experiment):
        raise BrokenContent(f"{path}: end the file with EXPERIMENT = Experiment(...).")
    if not docstring:
        raise BrokenContent(f"{path}: start the file with a docstring, its title on line one.")
    if repair := next(_repairs(experiment), ""):
        raise BrokenContent(f"{path}: {repair}")
    return experiment, docstring


def _repairs(experiment: Experiment) -> Iterator[str]:
    """Yield what to fix. Only the first is read, so each check may rely on those before it."""
    if not isinstance(experiment.sweep, Sweep) or not isinstance(experiment.sweep.default, str):
        yield 'set sweep to Sweep("name", "what it is", "1, 2, 3").'
    for part in ("settings", "variants", "statuses", "labels"):
        table = getattr(experiment, part)
        if not isinstance(table, Mapping) or not all(isinstance(key, str) for key in table):
            yield f"set {part} to a dict whose keys are quoted names."
    if not 1 <= len(experiment.variants) <= MOST_VARIANTS - bool(experiment.yours):
        yield f"give it from 1 to {MOST_VARIANTS} variants, counting {YOURS}."
    if YOURS in experiment.variants:
        yield f"rename the variant {YOURS}: that name is kept for the learner's solution."
    if not experiment.statuses:
        yield "list the statuses that judge returns, each with its meaning."
    if bool(experiment.drill) != bool(experiment.yours):
        yield "set both drill and yours, or neither."
    yield from _setting_repairs(experiment)
    yield from _function_repairs(experiment)


def _setting_repairs(experiment: Experiment) -> Iterator[str]:
    names = [experiment.sweep.name, *experiment.settings]
    for name in names:
        if not name.isidentifier() or name in RESERVED or names.count(name) > 1:
            taken = ", ".join(sorted(RESERVED))
            yield f"rename “{name}”: it must be a parameter name, used once, and none of {taken}."
    for name, option in experiment.settings.items():
        listed = isinstance(option, Choice) and isinstance(option.choices, Mapping)
        if not (isinstance(option, Number) or (listed and option.choices)):
            yield f'make {name} a Number("help", 1) or a Choice("help", {{"name": value}}).'
    try:
        experiment.read({})
    except Refused as refusal:
        yield f"correct a default. {refusal}"


def _function_repairs(experiment: Experiment) -> Iterator[str]:
    row = [experiment.sweep.name, *experiment.settings]
    offers = {f"variant {name}": (variant, row) for name, variant in experiment.variants.items()}
    offers["judge"] = experiment.judge, ["result", *row]
    if experiment.yours:
        offers[YOURS] = experiment.yours, ["function", *row]
    if experiment.conclude:
        offers["conclude"] = experiment.conclude, ["table", *experiment.settings]
    for role, (function, offered) in offers.items():
        if not inspect.isfunction(getattr(function, "func", function)):
            yield f"{role} must be a function written with def or lambda."
        for name, parameter in inspect.signature(function).parameters.items():
            if name not in offered and parameter.default is parameter.empty:
                yield f"{role} asks for `{name}`. Name its parameters from: {', '.join(offered)}."
