from drills.author import Array, Drawn, Drill, Floats, Maybe, Number

LOG_PROBS = [[-1, -2, -0.5], [-3, -9, -4]]
RAGGED = [[True, True, True], [False, True, False]]

DRILL = Drill(
    parameters={
        "log_probs": Floats("B T", high=0),
        "advantages": Floats("B"),
        "mask": Array("B T", "mask"),
        "divisor": Maybe(Number(0.01, 1e6, usual=(8, 2.5, 100))),
    },
    rule=lambda log_probs, advantages, mask, divisor: (
        None if mask.any() else "mask must keep at least one token."
    ),
    script=lambda f, *arguments: f(*arguments[:3]) if arguments[3] is None else f(*arguments),
    cases={
        "a square batch": [([[-1, -2], [-3, -9]], [1, -0.5], [[True, True], [True, False]], None)],
        "answers of different lengths": [(LOG_PROBS, [2, -1], RAGGED, None)],
        "a fixed divisor": [(LOG_PROBS, [2, -1], RAGGED, 6), Drawn(divisor=0.5, T=70)],
        "an advantage of 0": [(LOG_PROBS, [0, 3], RAGGED, None)],
        "an unlikely token": [([[-1000, -1]], [1], [[True, True]], None)],
        "float32": [Drawn("float32")],
    },
)
