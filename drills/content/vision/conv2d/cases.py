import numpy as np

from drills.author import Drill, Floats, Number


def fits(images: np.ndarray, kernels: np.ndarray, stride: int, padding: int) -> str | None:
    if any(kernels.shape[n] > images.shape[n + 1] + 2 * padding for n in (0, 1)):
        return "a kernel must fit inside the padded image"
    return None


def uneven(*shape: int, dtype: type = float) -> np.ndarray:
    return (np.arange(1, np.prod(shape) + 1) ** 2 % 17 - 5).reshape(shape).astype(dtype)


DRILL = Drill(
    parameters={
        "images": Floats("B H W K", called="B H W C"),
        "kernels": Floats("KH KW K F", called="KH KW C F"),
        "stride": Number(1, 100, whole=True, usual=(1, 2, 3)),
        "padding": Number(0, 20, whole=True, usual=(0, 1, 2)),
    },
    axes={"KH": (1, 2, 3), "KW": (1, 2, 3)},
    rule=fits,
    keeps_dtype=True,
    cases={
        "one channel": [(uneven(1, 3, 3, 1), uneven(2, 2, 1, 1), 1, 0)],
        "several channels and kernels": [(uneven(2, 3, 3, 2), uneven(2, 2, 2, 3), 1, 0)],
        "a stride": [(uneven(1, 4, 4, 1), uneven(2, 2, 1, 1), 2, 0)],
        "pixels left over": [(uneven(1, 5, 5, 1), uneven(2, 2, 1, 1), 2, 0)],
        "padding": [(uneven(1, 3, 3, 1), uneven(3, 3, 1, 1), stride, 1) for stride in (1, 2)],
        "nothing square": [(uneven(2, 4, 7, 2), uneven(2, 3, 2, 1), 2, 2)],
        "a large kernel": [(uneven(1, 40, 41, 1), uneven(36, 35, 1, 1), 3, 0)],
        "float32": [
            (uneven(1, 3, 4, 2, dtype=np.float32), uneven(2, 2, 2, 2, dtype=np.float32), 1, 1)
        ],
    },
)
