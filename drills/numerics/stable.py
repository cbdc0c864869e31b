"""Stable forms of the day-to-day functions. All compute in float64, along the last axis."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]


def _floats(x: ArrayLike) -> Floats:
    return np.asarray(x, dtype=np.float64)


def _below_peak(x: ArrayLike) -> Floats:
    scores = _floats(x)
    return _floats(scores - scores.max(axis=-1, keepdims=True))


def _log_total(shifted: Floats) -> Floats:
    """ln Σ eˣ of rows that peak at 0. Leaving the peak's 1 to log1p keeps a tiny remainder."""
    terms = np.exp(shifted)
    np.put_along_axis(terms, shifted.argmax(axis=-1, keepdims=True), 0.0, axis=-1)
    return _floats(np.log1p(terms.sum(axis=-1, keepdims=True)))


def _weighted_surprise(weights: Floats, p: Floats) -> Floats:
    """−Σ w ln p, where a term of weight 0 is 0 whatever p is."""
    with np.errstate(divide="ignore"):  # ln 0 = −inf is the true answer under a positive weight
        logs = np.log(np.where(weights == 0, 1.0, p))
    return _floats(0.0 - (weights * logs).sum(axis=-1))


def softmax(x: ArrayLike) -> Floats:
    terms = np.exp(_below_peak(x))
    return _floats(terms / terms.sum(axis=-1, keepdims=True))


def log_softmax(x: ArrayLike) -> Floats:
    shifted = _below_peak(x)
    return _floats(shifted - _log_total(shifted))


def logsumexp(x: ArrayLike) -> Floats:
    """One value a row; 0-d for a vector. A row that peaks at ±inf gives that peak."""
    scores = _floats(x)
    peak = scores.max(axis=-1)
    with np.errstate(invalid="ignore"):  # inf − inf, in rows that are replaced below
        total = peak + _log_total(_below_peak(scores))[..., 0]
    return _floats(np.where(np.isinf(peak), peak, total))


def cross_entropy(probabilities: ArrayLike, one_hot: ArrayLike) -> float:
    """The batch mean in nats, with no guard: a zero on the target costs inf."""
    return float(_weighted_surprise(_floats(one_hot), _floats(probabilities)).mean())


def cross_entropy_logits(logits: ArrayLike, targets: ArrayLike) -> float:
    """The batch mean in nats, from scores and class indices."""
    indices = np.asarray(targets).astype(np.intp)[..., None]
    return float(0.0 - np.take_along_axis(log_softmax(logits), indices, axis=-1).mean())


def entropy(p: ArrayLike) -> Floats:
    """Nats, one value a row; 0-d for a vector."""
    return _weighted_surprise(_floats(p), _floats(p))


def sigmoid(x: ArrayLike) -> Floats:
    values = _floats(x)
    small = np.exp(-np.abs(values))
    return _floats(np.where(values >= 0, 1.0, small) / (1 + small))


def logit(p: ArrayLike) -> Floats:
    values = _floats(p)
    with np.errstate(divide="ignore"):  # ±inf is the true answer at 0 and 1
        # Near one half the two logs cancel, while 2p − 1 is exact.
        middle = 2 * np.arctanh(2 * values - 1)
        return np.where(np.abs(values - 0.5) < 0.25, middle, np.log(values) - np.log1p(-values))
