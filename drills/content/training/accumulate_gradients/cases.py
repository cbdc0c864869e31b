import numpy as np

from drills.author import Arrays, Drill, ListOf, Number

DRILL = Drill(
    parameters={
        "grads": ListOf(Arrays(), length="M"),
        "counts": ListOf(Number(1, 10**7, whole=True, usual=(1, 3, 10, 24, 100)), length="M"),
    },
    returns="grads",
    keeps_dtype=True,
    cases={
        "equal counts": [([{"w": [8, 1]}, {"w": [2, -4]}], [5, 5])],
        "unequal counts": [([{"w": [8, 1]}, {"w": [2, -4]}], [1, 3])],
        "one microbatch": [([{"w": [8, 1]}], [7])],
        "three microbatches": [([{"w": [1]}, {"w": [10]}, {"w": [100]}], [7, 2, 4])],
        "keys in another order": [([{"a": [1], "b": [20]}, {"b": [3], "a": [-4]}], [2, 3])],
        "many microbatches": [([{"w": [i]} for i in range(120)], list(range(1, 121)))],
        "float32": [([{"w": np.array([g, 1], np.float32)} for g in (3, -7)], [1000, 24])],
    },
)
