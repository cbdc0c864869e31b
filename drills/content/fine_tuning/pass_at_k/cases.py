from drills.author import Drill, Number


def no_more_right_than_written(samples: int, right: int, k: int) -> str | None:
    return "right cannot be more than samples" if right > samples else None


DRILL = Drill(
    parameters={
        "samples": Number(1, 5000, whole=True, usual=(5, 8, 10, 16)),
        "right": Number(0, 5000, whole=True, usual=(1, 0, 2, 3, 5)),
        "k": Number(1, 10_000, whole=True, usual=(2, 1, 3, 4, 5)),
    },
    rule=no_more_right_than_written,
    returns="chance",
    raises=ValueError,
    cases={
        "a few picks": [(5, 2, 2), (10, 3, 4)],
        "one pick": [(8, 3, 1), (1, 1, 1)],
        "none right, or all": [(6, 0, 3), (6, 6, 3), (4, 0, 4)],
        "just enough wrong answers": [(5, 2, 3)],
        "too few wrong answers": [(4, 1, 4), (5, 4, 3)],
        "more picks than samples": [(4, 0, 5), (4, 2, 8)],
        "many samples": [(200, 3, 100), (5000, 2, 2000), (5000, 1, 1)],
    },
)
