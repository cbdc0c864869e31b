import numpy as np

from drills.author import Drill, Floats, Number, Size
from drills.grading.tiny_gpt import GPT, chats, tiny_gpt

PAIR = ([[0], [0]], [[1], [2]], [[True], [True]]), [[1, 0]], [[-1], [-1]], [[-0.5], [-2]]


def groups(rewards: list, length: int = 3, dtype: str = "float64") -> tuple:
    rng, shape = np.random.default_rng(0), (np.size(rewards), length)
    inputs, targets = rng.integers(3, size=(2, *shape))
    mask = rng.random(shape) < 0.7
    old, ref = -rng.uniform(0.5, 2, (2, *shape)).round(1).astype(dtype)
    return (inputs, targets, mask), np.array(rewards, dtype), old, ref


def usable(batch, rewards, old_log_probs, ref_log_probs, params, *settings):
    if not batch[2].any():
        return "The mask must keep at least one token."
    if len(params["embedding"]) < 2:
        return "The model must have at least two tokens."


MIXED = [[1, 0, 0], [2, 7, 3]]

DRILL = Drill(
    parameters={
        "batch": chats("B T"),
        "rewards": Floats("P G", called="prompts answers"),
        "old_log_probs": Floats("B T", low=-15, high=0),
        "ref_log_probs": Floats("B T", low=-15, high=0),
        "params": GPT,
        "heads": Size("H"),
        "epsilon": Number(0.01, 0.9, usual=(0.2, 0.5)),
        "kl_weight": Number(0, 10, usual=(0.5, 0.04, 0)),
    },
    axes={
        "B": "P * G",
        "P": (1, 2),
        "G": (2, 3),
        "D": "H * 2 * pairs",
        "H": (1, 2),
        "pairs": (1,),
        "V": (3,),
        "F": (2, 3),
    },
    rule=usable,
    long=0,
    returns=("loss", "grads"),
    keeps_dtype=True,
    cases={
        "two answers": [(*PAIR, tiny_gpt(0), 1, 0.9, 0)],
        "two groups": [(*groups(MIXED), tiny_gpt(0), 2, 0.2, 0)],
        "a penalty": [(*groups(MIXED), tiny_gpt(0), 2, 0.2, 0.5)],
        "a group that ties": [(*groups([[1, 1]]), tiny_gpt(0), 1, 0.2, w) for w in (0, 0.5)],
        "many answers": [
            (*groups(np.eye(n, m).tolist(), 1), tiny_gpt(1), 1, 0.2, 0.1)
            for n, m in [(2, 35), (35, 2)]
        ],
        "long answers": [(*groups([[1, 0]], 70), tiny_gpt(0), 1, 0.2, 0.1)],
        "float32": [(*groups(MIXED, dtype="float32"), tiny_gpt(1, 2, "float32"), 2, 0.2, 0.5)],
    },
)
