import numpy as np

from drills.author import Array, Drawn, Drill, Number, Rng, is_plausible

# The checks on starts number a text that has this many, and cut this many windows from it.
STARTS, WINDOWS = 5, 300


def fits(tokens, batch_size, length, rng) -> str | None:
    return None if len(tokens) > length else "there must be more tokens than the length"


def numbered(get_batch, length, rng, windows=WINDOWS) -> tuple[np.ndarray, np.ndarray]:
    """A batch from a text in which each token is the number of its place."""
    inputs, targets = get_batch(np.arange(length + STARTS), windows, length, rng)
    return np.asarray(inputs), np.asarray(targets)


def starts(get_batch, length, rng, windows=WINDOWS) -> np.ndarray:
    return numbered(get_batch, length, rng, windows)[0][:, 0]


def lone_starts(get_batch, length, rng) -> set[int | None]:
    """The starts of many batches of one. None stands for one that broke or came back short."""
    found = set()
    for _ in range(120):
        try:
            inputs, targets = numbered(get_batch, length, rng, 1)
            found.add(int(inputs[0, 0]) if inputs.shape == targets.shape == (1, length) else None)
        except IndexError, ValueError, TypeError:
            found.add(None)
    return found


def leaves_room(get_batch, tokens, batch_size, length, rng):
    if lone_starts(get_batch, length, rng) == {*range(STARTS), None}:
        return f"In a text of {length + STARTS} tokens, some windows ran off the end."


def reaches_the_end(get_batch, tokens, batch_size, length, rng):
    if lone_starts(get_batch, length, rng) == set(range(STARTS - 1)):
        return f"In a text of {length + STARTS} tokens, no window ever reached the last one."


def shaped(get_batch, tokens, batch_size, length, rng):
    result = get_batch(tokens.copy(), batch_size, length, rng)
    if not isinstance(result, tuple | list) or len(result) != 2:
        return "The result should be a pair: the inputs and the targets."
    for name, part in zip(("inputs", "targets"), result, strict=True):
        if np.shape(part) != (batch_size, length):
            return f"The {name} have shape {np.shape(part)}, and not {(batch_size, length)}."


def whole(get_batch, tokens, batch_size, length, rng):
    for part in map(np.asarray, get_batch(tokens.copy(), batch_size, length, rng)):
        if part.dtype.kind not in "iu":
            return f"The ids came back as {part.dtype}, which cannot index a table."


def shifted_by(wrong: int | None = None):
    """A check of the targets. Given a wrong shift, it fails only those who make that one."""

    def check(get_batch, tokens, batch_size, length, rng):
        inputs, targets = numbered(
            get_batch, max(length, 3) if wrong is not None else length, rng, 2
        )
        gaps = targets - inputs
        if (gaps != 1).any() and (wrong is None or (gaps == wrong).all()):
            row = (gaps != 1).any(axis=1).argmax()
            return f"In the text 0, 1, 2, …, the inputs {inputs[row]} got targets {targets[row]}."

    return check


def from_the_text(get_batch, tokens, batch_size, length, rng):
    windows = np.lib.stride_tricks.sliding_window_view(tokens, length + 1).tolist()
    pairs = {(*window[:-1], *window[1:]) for window in windows}
    for inputs, targets in zip(*get_batch(tokens.copy(), batch_size, length, rng), strict=True):
        if (*inputs, *targets) not in pairs:
            return f"No window of the text has the inputs {inputs} and the targets {targets}."


def seeded(get_batch, tokens, batch_size, length, rng):
    first, second = (starts(get_batch, length, np.random.default_rng(0), 30) for _ in "12")
    if (first != second).any():
        return "Two generators with the same seed gave different windows."


def separate(get_batch, tokens, batch_size, length, rng):
    if len(set(starts(get_batch, length, rng, 30))) == 1:
        return f"With {STARTS} starts to choose from, 30 rows all took the same one."


def fresh(get_batch, tokens, batch_size, length, rng):
    if (starts(get_batch, length, rng, 30) == starts(get_batch, length, rng, 30)).all():
        return "Two calls in a row gave the very same 30 windows."


def evenly(get_batch, tokens, batch_size, length, rng):
    counts = np.bincount(starts(get_batch, length, rng), minlength=STARTS)
    if not (counts.all() and is_plausible(counts, WINDOWS, 1 / STARTS)):
        return f"In a text with room for {STARTS} starts, they were drawn {counts.tolist()} times."


def far_and_wide(get_batch, tokens, batch_size, length, rng):
    inputs, _ = get_batch(np.arange(length + 1000), 60, length, rng)
    if np.ptp(np.asarray(inputs)[:, 0]) < 500:
        return "In a text with room for 1,000 starts, 60 windows all lay close together."


DRILL = Drill(
    parameters={
        "tokens": Array("L", "indices", into="V"),
        "batch_size": Number(1, 10_000, whole=True, usual=(2, 3, 1)),
        "length": Number(1, 10_000, whole=True, usual=(2, 3, 1)),
        "rng": Rng(),
    },
    axes={"L": (5, 8, 12), "V": (50,)},
    rule=fits,
    compare=False,
    checks={
        "no-room-for-target": leaves_room,
        "last-start-missed": reaches_the_end,
        "wrong-shape": shaped,
        "wrong-dtype": whole,
        "targets-not-shifted": shifted_by(0),
        "results-swapped": shifted_by(-1),
        "targets-unpaired": shifted_by(),
        "not-a-window": from_the_text,
        "own-randomness": seeded,
        "one-start": separate,
        "same-draw": fresh,
        "start-range": evenly,
        "starts-bunched": far_and_wide,
    },
    cases={
        "a short text": [([15, 11, 17, 12, 19, 13], 2, 3, 0)],
        "windows of one token": [([15, 11, 17], 2, 1, 0)],
        "more rows than starts": [([15, 11, 17, 12], 40, 2, 0)],
        "room for one window": [([15, 11, 17], 1, 2, 0)],
        "a long text": [Drawn(L=300, batch_size=128, length=110)],
    },
)
