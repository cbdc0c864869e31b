"""Weights on disk. A file is whole or absent, and one that cannot be read counts as absent."""

import contextlib
import json
import os
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from drills.milestones.model import Params
from drills.milestones.stage import State

GROUPS = ("params", "m", "v")
ABANDONED_AFTER_S = 600


@dataclass(frozen=True)
class Provenance:
    """What made a stage's weights. Two runs with one origin end on the same weights."""

    recipe: str
    # A digest of each of the learner's files that took part, by drill.
    code: dict[str, str]

    def changed_drills(self, other: Provenance) -> list[str]:
        names = self.code.keys() | other.code.keys()
        return sorted(name for name in names if self.code.get(name) != other.code.get(name))


def path_of(folder: Path, seed: int, name: str, *, finished: bool) -> Path:
    """The two are kept apart, so that a slower window cannot undo a finished run."""
    return folder / f"seed-{seed}" / f"{name}{'' if finished else '-unfinished'}.npz"


def save(path: Path, origin: Provenance, state: State) -> None:
    facts = vars(origin) | {
        "rng": state.rng.bit_generator.state,
        "measures": state.measures,
        "fault": state.fault,
    }
    arrays: dict[str, Any] = {"facts": json.dumps(facts).encode(), "losses": state.losses}
    for group in GROUPS:
        arrays |= {f"{group}/{name}": array for name, array in getattr(state, group).items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    _sweep(path.parent)
    partial = path.with_name(f".{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            np.savez(file, allow_pickle=False, **arrays)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def load(path: Path) -> tuple[Provenance, State] | None:
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
            facts = json.loads(arrays["facts"].item())
            params, m, v = (_group(arrays, f"{group}/") for group in GROUPS)
            losses = arrays["losses"].tolist()
        rng = np.random.default_rng()
        rng.bit_generator.state = facts["rng"]
        measures = {name: list(map(tuple, points)) for name, points in facts["measures"].items()}
        state = State(params, m, v, rng, losses, measures, facts["fault"])
        return Provenance(facts["recipe"], facts["code"]), state
    except Exception:  # damage may surface in the zip, an array's header or the JSON
        return None


def _group(arrays: np.lib.npyio.NpzFile, prefix: str) -> Params:
    return {key.removeprefix(prefix): arrays[key] for key in arrays if key.startswith(prefix)}


def _sweep(folder: Path) -> None:
    """Remove what a process left when it was killed in the middle of a save."""
    for path in folder.glob(".*.partial"):
        with contextlib.suppress(OSError):
            if time.time() - path.stat().st_mtime > ABANDONED_AFTER_S:
                path.unlink()
