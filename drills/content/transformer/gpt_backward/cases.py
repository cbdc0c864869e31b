import numpy as np

from drills.author import Array, Dict, Drawn, Drill, Floats, Size

ENDS = {"embedding": "V D", "final_gain": "D", "unembedding": "D V"}
BLOCK = dict.fromkeys(("Wq", "Wk", "Wv", "Wo"), "D D") | {
    "W_gate": "D F",
    "W_up": "D F",
    "W_down": "F D",
    "attention_gain": "D",
    "swiglu_gain": "D",
}


def block(n: int) -> dict[str, str]:
    return {f"{n}.{name}": axes for name, axes in BLOCK.items()}


def floats(layout: dict[str, str]) -> dict[str, Floats]:
    return {name: Floats(axes, scale=0.3) for name, axes in layout.items()}


def model(blocks: int, loudness: float = 1, dtype: str = "float64") -> dict[str, np.ndarray]:
    rng, lengths = np.random.default_rng(0), {"V": 3, "D": 4, "F": 3}
    layout = ENDS | {name: axes for n in range(blocks) for name, axes in block(n).items()}
    params = {
        name: rng.uniform(-1, 1, [lengths[axis] for axis in axes.split()]).round(1).astype(dtype)
        for name, axes in layout.items()
    }
    return params | {"unembedding": loudness * params["unembedding"]}


TEXT = [[0, 1, 2]], [[1, 2, 0]]
BATCH = [[0, 1, 0], [2, 0, 0]], [[1, 0, 2], [0, 0, 1]]

DRILL = Drill(
    parameters={
        "inputs": Array("B T", "indices", into="V"),
        "targets": Array("B T", "indices", into="V"),
        "weights": Floats("B T", scale=0.3),
        "params": Dict(floats(ENDS | block(0)), floats(block(1)), floats(block(2))),
        "heads": Size("H"),
    },
    axes={"D": "H * 2 * pairs", "H": (1, 2), "pairs": (2,), "V": (2, 3, 5), "F": (2, 3)},
    rule=lambda *given: None if len(given[3]["embedding"]) > 1 else "V must be at least 2",
    returns=("loss", "grads"),
    keeps_dtype=True,
    cases={
        "one block": [(*TEXT, [[1, 1, 1]], model(1), 1)],
        "weights": [(*TEXT, [[0.5, 0, -2]], model(1), 2), (*TEXT, [[0, 0, 0]], model(1), 2)],
        "repeated tokens": [(*BATCH, [[1, 2, 1], [0.5, 1, 3]], model(1), 2)],
        "several blocks": [(*TEXT, [[1, 1, 1]], model(n), 2) for n in (2, 3)],
        "large logits": [(*BATCH, np.ones((2, 3)), model(1, loudness=3000), 1)],
        "a large vocabulary": [Drawn(V=70, B=1, T=3, groups=0)],
        "float32": [(*BATCH, np.ones((2, 3), np.float32), model(2, dtype="float32"), 2)],
    },
)
