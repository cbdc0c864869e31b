from drills.author import Drill, Number

SIZES = ("vocab_size", "width", "hidden", "blocks", "context", "tokens")

DRILL = Drill(
    parameters={name: Number(1, 1e15, whole=True) for name in SIZES},
    returns=("flops", "memory"),
    cases={
        "one block": [(10, 4, 8, 1, 5, 100)],
        "the course's model": [(42, 48, 96, 2, 24, 2_764_800)],
        "one token": [(3, 2, 5, 3, 7, 1)],
        "a large model": [(32_000, 4096, 11_008, 32, 4096, 2_000_000_000_001)],
    },
)
