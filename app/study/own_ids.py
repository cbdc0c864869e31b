"""Ids that were the learner's before they were built in. They stay the learner's.

History and the workspace know content by its id alone, so in that home ours takes another.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from drills.core.exercise import content_id

BUILT_IN_SUFFIX = "-built-in"
# An empty file for each, so that an id's history stays apart once its content is gone.
KEPT_IDS = "_kept_ids"
# These were built in from the first release, so any history under them is about ours.
FIRST_EXERCISES = """
    attention bce-logits binary-cross-entropy cross-entropy cross-entropy-grad cross-entropy-logits
    dpo-loss entropy kl-divergence label-smoothing log-softmax logit logsumexp masked-softmax
    next-token-loss numeric-gradient one-hot online-softmax perplexity relu-network
    score-probability sequence-log-prob sigmoid softmax softmax-regression-step softmax-temperature
    top-k top-p balanced-subarray best-split busiest-year can-attend-meetings car-pooling
    covered-range fewest-arrows highest-altitude insert-interval interval-intersections
    longest-affordable max-average-window meeting-rooms merge-intervals min-start-value
    non-overlapping-intervals partition-labels pivot-index product-except-self range-sum
    range-sum-2d running-sum sorted-squares subarray-sum subarrays-divisible summary-ranges
    three-sum total-covered-time
"""
FIRST_EXPERIMENTS = """
    clipped-loss keepdims log-guard log-of-softmax long-sums mask-value nucleus overflow
    product-underflow sigmoid-vs-softmax step-size temperature untrained-loss xor
"""


def can_give_way(name: str) -> bool:
    first = (FIRST_EXERCISES + FIRST_EXPERIMENTS).split()
    return name not in first and not name.endswith(BUILT_IN_SUFFIX)


def built_in_ids(
    built_in: Iterable[Path], own: Iterable[Path], own_folder: Path, first: str
) -> dict[Path, str]:
    """Return the id that each built-in folder or file has in this home."""
    ids = {path: content_id(path) for path in built_in}
    kept = {path.name for path in own_folder.glob(f"{KEPT_IDS}/*")}
    shared = set(map(content_id, own)).intersection(ids.values()).difference(first.split())
    for name in shared - kept:
        with suppress(OSError):  # a home that cannot be written gains no history either
            (own_folder / KEPT_IDS).mkdir(exist_ok=True)
            (own_folder / KEPT_IDS / name).touch()
    kept |= shared
    return {path: name + BUILT_IN_SUFFIX * (name in kept) for path, name in ids.items()}
