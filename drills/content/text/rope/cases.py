from drills.author import Array, Drawn, Drill, Floats, Number

ROWS = [[1, 2, 3, 4], [1, 0, 0, 2], [-1, 3, 2, 1]]


def call(rope, x, positions, base):
    """Later drills leave the base out."""
    return rope(x, positions) if base == 10_000 else rope(x, positions, base)


DRILL = Drill(
    parameters={
        "x": Floats("... T h"),
        "positions": Array("T", "values", dtypes=("int64",), low=-100_000, high=100_000, scale=3),
        "base": Number(2, 1_000_000, usual=(10_000, 100)),
    },
    axes={"h": "2 * pairs"},
    script=call,
    keeps_dtype=True,
    cases={
        "one pair": [([[1, 2], [1, 2]], [0, 1], 10_000)],
        "several pairs": [(ROWS, [0, 1, 2], 10_000), Drawn(pairs=35, positions=[0, 1])],
        "another base": [(ROWS, [0, 1, 2], 100)],
        "later positions": [(ROWS, [7, 5, 1000], 100), (ROWS[:1], [100_000], 10_000)],
        "negative positions": [(ROWS, [0, -1, -2], 100)],
        "batches and heads": [Drawn(x=[[ROWS, ROWS[::-1]]] * 2, positions=[0, 1, 2])],
        "float32": [Drawn("float32", pairs=2, positions=range(160))],
    },
)
