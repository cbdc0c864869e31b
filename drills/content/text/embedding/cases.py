from drills.author import Array, Drawn, Drill, Floats

TABLE = [[1, 2], [3, 4], [5, 6]]

DRILL = Drill(
    parameters={"ids": Array("...", "indices", into="V"), "table": Floats("V D")},
    keeps_dtype=True,
    cases={
        "a square table": [([1, 0], [[1, 2], [3, 4]])],
        "one text": [([1, 2, 0], TABLE), ([1], TABLE)],
        "repeated ids": [([2, 0, 2, 2], TABLE)],
        "a batch": [([[2, 0, 1], [1, 1, 0]], TABLE), ([[[2], [1]]], TABLE)],
        "a large vocabulary": [Drawn(ids=[[299, 0, 150]], V=300, D=2)],
        "float32": [Drawn("float32")],
    },
)
