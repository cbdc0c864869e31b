import io
import json
from typing import Any

import numpy as np

type Params = dict[str, np.ndarray]


class Checkpoint:
    """All that a run needs to go on as if it had never stopped. Any layout of bytes is right."""

    def save(
        self, params: Params, m: Params, v: Params, step: int, rng: np.random.Generator
    ) -> bytes:
        """`step` is the last step taken, and rng came from np.random.default_rng."""
        arrays: dict[str, Any] = {"step": step, "rng": json.dumps(rng.bit_generator.state)}
        for group, values in {"params": params, "m": m, "v": v}.items():
            arrays |= {f"{group}/{name}": array for name, array in values.items()}
        file = io.BytesIO()
        np.savez(file, **arrays)
        return file.getvalue()

    def load(self, data: bytes) -> tuple[Params, Params, Params, int, np.random.Generator]:
        """What `save` was given, from its bytes alone. The generator draws what would come next."""
        arrays = np.load(io.BytesIO(data))
        groups: dict[str, Params] = {"params": {}, "m": {}, "v": {}}
        for key in arrays:
            group, _, name = key.partition("/")
            if group in groups:
                groups[group][name] = arrays[key]
        rng = np.random.default_rng()
        rng.bit_generator.state = json.loads(str(arrays["rng"]))
        return groups["params"], groups["m"], groups["v"], int(arrays["step"]), rng
