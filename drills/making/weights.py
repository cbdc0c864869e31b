"""Giving two instances of a class the same weights, whatever each calls them."""

import random
import sys
from typing import Any

import numpy as np

from drills.core.errors import Refused

Weights = dict[str, Any]
DEEPEST = 4


class OtherWeights(Exception):
    """The solution's weights cannot be paired with the reference's."""


def seed_everything(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)
    if torch := sys.modules.get("torch"):
        torch.default_generator.manual_seed(seed)


def weights_of(instance: Any, prefix: str = "", depth: int = 0) -> Weights:
    """Arrays that share their memory with the instance's own. A module is put in eval mode."""
    instance = getattr(instance, "_target", instance)
    if hasattr(instance, "named_parameters"):
        return {name: p.detach().numpy() for name, p in instance.eval().named_parameters()}
    if isinstance(instance, np.ndarray):
        return {prefix.rstrip("."): instance} if instance.dtype.kind == "f" else {}
    inside: Any = {}
    if isinstance(instance, list | tuple | dict):
        inside = instance if isinstance(instance, dict) else dict(enumerate(instance))
    elif type(instance).__module__ == "solution":
        inside = getattr(instance, "__dict__", {})
    found: Weights = {}
    for name, value in inside.items() if depth < DEEPEST else ():
        found |= weights_of(value, f"{prefix}{name}.", depth + 1)
    return found


def is_module(instance: Any) -> bool:
    return hasattr(getattr(instance, "_target", instance), "named_parameters")


def give_weights(instance: Any, model: Any, other_model: Any) -> None:
    """`model` and `other_model` are fresh instances of the reference, made with two seeds."""
    own, theirs, again = weights_of(instance), weights_of(model), weights_of(other_model)
    rng = np.random.default_rng(0)
    unpaired = {name: a for name, a in own.items() if np.shape(theirs.get(name, 0)) != a.shape}
    for name, weight in theirs.items():
        is_drawn = not np.array_equal(weight, again[name])
        if not (is_drawn or is_module(model)):
            continue
        start = 0 if is_drawn else weight  # a scale of 1 or a shift of 0 would hide its misuse
        values = start + rng.uniform(-0.6, 0.6, weight.shape).round(2)
        if name not in own or name in unpaired:
            fitting = [n for n, array in unpaired.items() if array.shape == weight.shape]
            fitting.sort(key=lambda n: np.array_equal(unpaired[n], weight) == is_drawn)
            if not fitting:
                raise OtherWeights(f"your class has no weight of shape {weight.shape} for {name}")
            name = fitting[0]
            del unpaired[name]
        own[name][...] = values


def refuse_if_too_many(instance: Any, most: int = 2_000_000) -> None:
    if sum(weight.size for weight in weights_of(instance).values()) > most:
        raise Refused(f"it has over {most:,} weights. Give an example with smaller sizes")
