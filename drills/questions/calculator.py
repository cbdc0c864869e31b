"""The numerics core on plain floats, imported on first use so that listing kinds stays quick."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any


def _core(name: str, *arguments: object) -> Any:
    return getattr(import_module("drills.numerics.stable"), name)(*arguments)


def softmax(scores: Sequence[float]) -> list[float]:
    return list(_core("softmax", scores).tolist())


def log_softmax(scores: Sequence[float]) -> list[float]:
    return list(_core("log_softmax", scores).tolist())


def logsumexp(scores: Sequence[float]) -> float:
    return float(_core("logsumexp", scores))


def cross_entropy(predicted: Sequence[float], label: Sequence[float]) -> float:
    return float(_core("cross_entropy", predicted, label))


def surprise(*probabilities: float) -> float:
    """The mean loss of examples whose true classes were given these probabilities."""
    return float(_core("cross_entropy", [[p] for p in probabilities], [[1]]))


def cross_entropy_logits(scores: Sequence[float], target: int) -> float:
    return float(_core("cross_entropy_logits", [scores], [target]))


def entropy(p: Sequence[float]) -> float:
    return float(_core("entropy", p))


def sigmoid(x: float) -> float:
    return float(_core("sigmoid", x))


def logit(p: float) -> float:
    return float(_core("logit", p))


def largest(dtype: str) -> float:
    return float(import_module("numpy").finfo(dtype).max)
