from collections.abc import Iterator

import numpy as np

from drills.author import Built, Custom, Drill, Floats


def draw(rng: np.random.Generator, size: int) -> tuple[np.ndarray, list[int]]:
    full = rng.integers(1, 4, rng.integers(1, 5)).tolist()
    shape = [length if rng.random() < 0.6 else 1 for length in full[rng.integers(len(full)) :]]
    return rng.integers(-9, 10, full) / 2, shape


def is_a_shape(shape: list[int]) -> str | None:
    if not (isinstance(shape, list) and all(type(n) is int and n > 0 for n in shape)):
        return "be a tuple of lengths, such as (3,) or (2, 1)"


def smaller(shape: list[int]) -> Iterator[list[int]]:
    yield from [shape[1:]] if shape else []
    yield from ([*shape[:n], 1, *shape[n + 1 :]] for n, length in enumerate(shape) if length > 1)


def broadcasts(grad: np.ndarray, shape: list[int]) -> str | None:
    pairs = zip(reversed(shape), reversed(grad.shape), strict=False)
    if len(shape) > grad.ndim or any(own not in (1, full) for own, full in pairs):
        return f"shape must broadcast to {grad.shape}"


def counting(*shape: int, dtype: type = float) -> np.ndarray:
    return np.arange(1, np.prod(shape) + 1, dtype=dtype).reshape(shape)


SHAPE = Custom(lambda rng, size: [], is_a_shape, lambda shape: str(tuple(shape)), smaller)

DRILL = Drill(
    parameters={"grad": Floats("..."), "shape": Built(SHAPE, tuple)},
    generate=draw,
    rule=broadcasts,
    keeps_dtype=True,
    long=0,
    cases={
        "an added axis": [(counting(2, 3), [3]), (counting(2, 2), [2])],
        "a stretched axis": [(counting(2, 3), [2, 1]), (counting(2, 3), [1, 3])],
        "nothing to undo": [(counting(2, 3), [2, 3]), (counting(1, 2), [1, 2])],
        "several added axes": [(counting(2, 3, 2), [2]), (counting(1, 2, 2, 3), [2, 3])],
        "several stretched axes": [(counting(2, 3, 2), [1, 3, 1]), (counting(2, 3), [1, 1])],
        "both at once": [(counting(2, 3, 2), [3, 1]), (counting(2, 2, 2), [1, 2])],
        "a lone number": [(counting(2, 3), []), (counting(3), [1])],
        "float32": [(counting(2, 3, 2, dtype=np.float32), [3, 1])],
    },
)
