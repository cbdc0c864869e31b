from drills.author import Array, Drill, Number, Size

DRILL = Drill(
    parameters={
        "positions": Array("T", "values", dtypes=("int64",), low=0, high=100_000, scale=4),
        "width": Size("D"),
        "base": Number(2, 1_000_000, usual=(10_000, 100)),
    },
    axes={"D": "2 * pairs"},
    cases={
        "one pair": [([0, 1, 2], 2, 10_000)],
        "several pairs": [([0, 1, 2], 4, 10_000), ([0, 1], 6, 10_000), ([0, 1], 128, 10_000)],
        "another base": [([0, 1, 2], 4, 100)],
        "later positions": [([5, 3, 9], 4, 100), ([100_000], 6, 10_000)],
    },
)
