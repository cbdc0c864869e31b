import io
import json

import numpy as np


class Checkpoint:
    def save(self, params: dict, m: dict, v: dict, step: int, rng: np.random.Generator) -> bytes:
        """All that a run needs to go on as if it had never stopped."""
        arrays: dict = {}  # Fill this with names and what to store under them.
        file = io.BytesIO()
        np.savez(file, **arrays)
        return file.getvalue()

    def load(self, data: bytes) -> tuple[dict, dict, dict, int, np.random.Generator]:
        """The (params, m, v, step, rng) that were saved."""
        arrays = np.load(io.BytesIO(data))  # Read it like a dict.
        raise NotImplementedError(f"Rebuild the five things from {list(arrays)}.")
