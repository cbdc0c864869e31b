from drills.author import Built, Drawn, Drill, Floats


def linear_branch(W):
    return lambda d_out: (d_out @ W.T, {"b": d_out.reshape(-1, len(W)).sum(axis=0)})


DRILL = Drill(
    parameters={
        "d_out": Floats("... D"),
        "x": Floats("... D"),
        "gain": Floats("D"),
        "branch_backward": Built(Floats("D D", scale=0.3), linear_branch),
    },
    axes={"D": (2, 3, 4, 5)},
    returns=("dx", "d_gain", "grads"),
    keeps_dtype=True,
    cases={
        "one token": [([1, -2], [3, 4], [2, 0.5], [[1, 2], [0, -1]])],
        "a branch that passes nothing back": [([1, -2], [3, 4], [2, 0.5], [[0, 0], [0, 0]])],
        "a batch of sequences": [Drawn(x=[[[1, 2, 0], [3, -1, 2]], [[0, 1, 4], [2, 2, -3]]])],
        "a quiet stream": [Drawn(x=[0.001, -0.002]), Drawn(x=[0, 0])],
        "a wide stream": [Drawn(x=[range(70)])],
        "float32": [Drawn("float32")],
    },
)
