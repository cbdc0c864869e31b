from drills.author import Array, Drawn, Drill, Floats, Size

DRILL = Drill(
    parameters={
        "d_out": Floats("... D"),
        "ids": Array("...", "indices", into="V"),
        "vocab_size": Size("V"),
    },
    keeps_dtype=True,
    cases={
        "each id once": [([[1, 2], [3, 4], [5, 7]], [1, 2, 0], 3)],
        "unused rows": [([[1, 2]], [1], 4)],
        "repeated ids": [
            ([[1, 2], [3, 4], [10, 20]], [2, 0, 2], 3),
            ([[1], [-2], [4]], [0] * 3, 1),
        ],
        "a batch": [Drawn(ids=[[2, 0, 2], [1, 2, 0]], V=4, D=2), Drawn(ids=[[[1], [1]]], V=2)],
        "a large vocabulary": [Drawn(ids=[299, 0, 150], V=300, D=2)],
        "float32": [Drawn("float32")],
    },
)
