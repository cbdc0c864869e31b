import numpy as np

from drills.author import Array, Drawn, Drill, Floats, Number

MODEL = [[-5, -1, -3, -2], [-1, -2, -0.5, -3]]
REFERENCE = [[-1, -2, -1, -4], [-2, -0.5, -1, -1]]


def masked(*rows: str, beta: float = 0.1) -> tuple:
    return [1, -2], MODEL, REFERENCE, [[mark == "#" for mark in row] for row in rows], beta


def generate(rng, size):
    B, T = rng.integers(1, 6, 2)
    mask = rng.random((B, T)) < 0.5
    mask[np.arange(B), rng.integers(T, size=B)] = True
    log_probs, ref_log_probs = -rng.uniform(0, 4, (2, B, T)).round(2)
    return rng.normal(size=B).round(2), log_probs, ref_log_probs, mask, 0.5


DRILL = Drill(
    parameters={
        "rewards": Floats("B"),
        "log_probs": Floats("B T", high=0),
        "ref_log_probs": Floats("B T", high=0),
        "mask": Array("B T", "mask"),
        "beta": Number(0, 100, usual=(0.1, 0.5, 2)),
    },
    returns="shaped",
    keeps_dtype=True,
    generate=generate,
    rule=lambda rewards, log_probs, ref_log_probs, mask, beta: (
        None if mask.any(axis=-1).all() else "Each row of mask must have a True."
    ),
    cases={
        "every token kept": [masked("####", "####")],
        "padding": [masked("###.", "#...")],
        "a prompt first": [masked(".##.", "..##")],
        "two turns": [masked("#.#.", "#..#")],
        "no penalty": [masked(".##.", "..##", beta=0)],
        "a long answer": [Drawn(mask=[[False] + [True] * 130 + [False]])],
        "a large batch": [Drawn(mask=[[True, True, False]] * 70)],
        "float32": [Drawn("float32", mask=[[False, True, True], [True, True, False]])],
    },
)
