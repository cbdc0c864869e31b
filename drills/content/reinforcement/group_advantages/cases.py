import numpy as np

from drills.author import Drill, Flag, Floats, Number

MIXED = [[1, 0, 0], [2, 4, 9], [-1, 3, 5]]


def leaving_out_defaults(group_advantages, rewards, normalize, eps):
    if normalize and eps == 1e-6:
        return group_advantages(rewards)
    return group_advantages(rewards, normalize, eps)


DRILL = Drill(
    parameters={
        "rewards": Floats("P G", called="prompts answers"),
        "normalize": Flag(),
        "eps": Number(1e-9, 1, usual=(1e-6, 0.1)),
    },
    returns="advantages",
    keeps_dtype=True,
    script=leaving_out_defaults,
    cases={
        "one group": [([[2, 4, 9]], False, 1e-6), ([[2, 4, 9]], True, 1e-6)],
        "several groups": [(MIXED, False, 1e-6), (MIXED, True, 1e-6)],
        "a group that ties": [([[1, 0, 0, 0], [1, 1, 1, 1], [0, 0, 0, 0]], True, 1e-6)],
        "groups of one": [([[3], [-1]], True, 1e-6)],
        "a large eps": [(MIXED, True, 0.5)],
        "tiny rewards": [([[0, 1e-5, 3e-5]], True, 1e-6)],
        "a large offset": [([[1000, 1001, 1005]], True, 1e-6)],
        "float32": [(np.float32([[1, 0, 0, 1], [1, 1, 1, 1], [0, 0, 0, 1]]), True, 1e-6)],
    },
)
