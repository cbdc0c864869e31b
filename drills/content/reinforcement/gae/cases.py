from drills.author import Array, Drawn, Drill, Floats, Number

REWARDS, VALUES = [1, 0, -2, 3], [0.5, 2, -1, 1.5]
ONE = [False, False, False, True]

DRILL = Drill(
    parameters={
        "rewards": Floats("T"),
        "values": Floats("T"),
        "dones": Array("T", "mask"),
        "last_value": Number(-1000, 1000, usual=(2, -0.5, 0)),
        "gamma": Number(0, 1, usual=(0.9, 0.5, 1)),
        "lam": Number(0, 1, usual=(0.8, 0.95, 0.25)),
    },
    returns=("advantages", "targets"),
    keeps_dtype=True,
    cases={
        "one episode": [(REWARDS, VALUES, ONE, 0, 0.9, 0.5)],
        "two episodes": [(REWARDS, VALUES, [False, True, False, True], 0, 0.9, 0.5)],
        "a cut-off": [(REWARDS, VALUES, [False] * 4, 4, 0.9, 0.5)],
        "a value after a true end": [(REWARDS, VALUES, ONE, 4, 0.9, 0.5)],
        "the ends of lam": [(REWARDS, VALUES, ONE, 0, 1, lam) for lam in (1, 0)],
        "a gamma of 0": [(REWARDS, VALUES, ONE, 0, 0, 0.5)],
        "a long episode": [Drawn(dones=[False] * 200, gamma=1, lam=0.99)],
        "float32": [Drawn("float32")],
    },
)
