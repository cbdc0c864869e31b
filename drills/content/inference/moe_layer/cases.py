import numpy as np

from drills.author import Dict, Drill, Floats, ListOf, Number

SHAPES = {"W_gate": "D F", "W_up": "D F", "W_down": "F D"}
TOKENS = [[1, 2], [-1, 0.5], [2, -1], [1, 1.5]]
ROUTER = np.array([[1, -0.5, 0.2], [0.3, 0.8, -1]])


def chooses_clearly(x, router, experts, k) -> str | None:
    if not max(k, 2) <= len(experts):
        return "there must be at least two experts, and at least k"
    ranked = np.sort(x @ router)
    if k < len(experts) and (ranked[..., -k] - ranked[..., -k - 1] < 1e-4).any():
        return "no two experts may tie for a token's last place"


def layer(x, router, k: int, dtype: str = "float64") -> tuple:
    rng, (D, E) = np.random.default_rng(0), np.shape(router)
    shapes = {"W_gate": (D, 3), "W_up": (D, 3), "W_down": (3, D)}
    experts = [
        {name: rng.uniform(-1, 1, shape).round(1).astype(dtype) for name, shape in shapes.items()}
        for _ in range(E)
    ]
    return np.array(x, dtype), np.array(router, dtype), experts, k


DRILL = Drill(
    parameters={
        "x": Floats("... N D", scale=0.5, called="... D"),
        "router": Floats("D E", scale=0.5),
        "experts": ListOf(
            Dict({name: Floats(axes, scale=0.3) for name, axes in SHAPES.items()}), length="E"
        ),
        "k": Number(1, 1000, whole=True, usual=(2, 1)),
    },
    axes={"E": (2, 3, 4)},
    rule=chooses_clearly,
    returns="out",
    keeps_dtype=True,
    cases={
        "two of three": [layer(TOKENS, ROUTER, 2)],
        "one expert each": [layer(TOKENS, ROUTER, 1), layer(TOKENS[:1], ROUTER, 1)],
        "every expert": [layer(TOKENS, ROUTER, 3)],
        "a batch of sequences": [layer([TOKENS[:2], TOKENS[2:]], ROUTER, 2)],
        "large logits": [layer(TOKENS, 500 * ROUTER, 2)],
        "many tokens": [layer(TOKENS * 18, ROUTER, 2)],
        "many experts": [layer([[1], [-1]], [np.arange(70) / 10], 3)],
        "float32": [layer(TOKENS, ROUTER, 2, "float32")],
    },
)
