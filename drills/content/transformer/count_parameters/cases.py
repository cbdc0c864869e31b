from drills.author import Drill, Flag, Number

SIZE = Number(1, 1_000_000, whole=True)


def call(count_parameters, vocab_size, width, hidden, blocks, tied):
    """Later drills leave `tied` out."""
    sizes = vocab_size, width, hidden, blocks
    return count_parameters(*sizes, True) if tied else count_parameters(*sizes)


DRILL = Drill(
    parameters={"vocab_size": SIZE, "width": SIZE, "hidden": SIZE, "blocks": SIZE, "tied": Flag()},
    script=call,
    cases={
        "one block": [(10, 4, 8, 1, False), (11, 6, 7, 1, False)],
        "several blocks": [(42, 48, 96, 2, False), (11, 6, 7, 5, False)],
        "tied tables": [(10, 4, 8, 1, True), (50_257, 768, 2048, 12, True)],
        "billions": [(32_000, 4096, 11_008, 32, False)],
    },
)
