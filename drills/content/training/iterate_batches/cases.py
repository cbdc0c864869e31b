from collections import Counter
from collections.abc import Callable

import numpy as np

from drills.author import Array, Drawn, Drill, Floats, Number, Rng

# Enough examples that two fair shuffles never agree.
COUNT = 40


def rows_of(batches: list) -> list[tuple]:
    return [(*row, target) for X, y in batches for row, target in zip(X, y, strict=True)]


def numbered(iterate_batches: Callable, batch_size: int, rng: np.random.Generator) -> list:
    """The targets of each batch, when every example is its own number."""
    batches = iterate_batches(np.arange(float(COUNT))[:, None], np.arange(COUNT), batch_size, rng)
    return [tuple(np.asarray(targets).tolist()) for _, targets in batches]


def well_formed(iterate_batches, X, targets, batch_size, rng):
    batches = iterate_batches(X.copy(), targets.copy(), batch_size, rng)
    for batch in batches if isinstance(batches, list | tuple) else [None]:
        match batch:
            case [np.ndarray() as rows, np.ndarray(ndim=1) as labels]:
                if rows.shape == (len(labels), X.shape[1]):
                    continue
        return "The result should be a list of pairs of arrays: (size, features) and (size,)."


def sizes(iterate_batches: Callable, X, targets, batch_size: int, rng) -> tuple[list, list]:
    """The sizes of the batches, and what they should be."""
    found = [len(y) for _, y in iterate_batches(X.copy(), targets.copy(), batch_size, rng)]
    return found, [min(batch_size, len(X) - start) for start in range(0, len(X), batch_size)]


def keeps_the_rest(iterate_batches, X, targets, batch_size, rng):
    found, wanted = sizes(iterate_batches, X, targets, batch_size, rng)
    if found == wanted[:-1] and wanted[-1] < batch_size:
        return f"The batches hold {sum(found)} of the {len(X)} examples."


def none_empty(iterate_batches, X, targets, batch_size, rng):
    if 0 in sizes(iterate_batches, X, targets, batch_size, rng)[0]:
        return "One batch has no examples."


def rightly_sized(iterate_batches, X, targets, batch_size, rng):
    found, wanted = sizes(iterate_batches, X, targets, batch_size, rng)
    if found != wanted:
        return f"The batches have the sizes {found}, and not {wanted}."


def paired(iterate_batches, X, targets, batch_size, rng):
    given = set(rows_of([(X, targets)]))
    for _ in range(8):
        found = rows_of(iterate_batches(X.copy(), targets.copy(), batch_size, rng))
        if not given.issuperset(found):
            return "A batch holds a row and a target that did not come together."


def once_each(iterate_batches, X, targets, batch_size, rng):
    given = Counter(rows_of([(X, targets)]))
    for _ in range(8):
        if Counter(rows_of(iterate_batches(X.copy(), targets.copy(), batch_size, rng))) != given:
            return "In one epoch, an example came more than once and another not at all."


def shuffled(iterate_batches, X, targets, batch_size, rng):
    batches = numbered(iterate_batches, batch_size, rng)
    if [number for batch in batches for number in batch] == list(range(COUNT)):
        return f"{COUNT} examples came back in the order in which they were given."


def mixed(iterate_batches, X, targets, batch_size, rng):
    batches = numbered(iterate_batches, batch_size, rng)
    if 2 <= batch_size <= COUNT / 2 and all(max(b) - min(b) < len(b) for b in batches):
        return f"Of {COUNT} examples, each batch held only neighbours."


def fresh(iterate_batches, X, targets, batch_size, rng):
    if numbered(iterate_batches, batch_size, rng) == numbered(iterate_batches, batch_size, rng):
        return f"Two epochs in a row put {COUNT} examples in the very same order."


def seeded(iterate_batches, X, targets, batch_size, rng):
    first, second = (numbered(iterate_batches, batch_size, np.random.default_rng(0)) for _ in "12")
    if first != second:
        return "Two generators with the same seed gave different batches."


def counting(examples: int, batch_size: int) -> tuple:
    return [[10 + n, -n] for n in range(examples)], list(range(examples)), batch_size, 0


DRILL = Drill(
    parameters={
        "X": Floats("N D"),
        "targets": Array("N", "indices", into="K"),
        "batch_size": Number(1, 10_000, whole=True, usual=(2, 3, 4)),
        "rng": Rng(),
    },
    axes={"K": (3, 5)},
    keeps_dtype=True,
    compare=False,
    checks={
        "not-batches": well_formed,
        "remainder-dropped": keeps_the_rest,
        "empty-batch": none_empty,
        "targets-unpaired": paired,
        "with-replacement": once_each,
        "not-shuffled": shuffled,
        "cut-before-shuffle": mixed,
        "wrong-batch-size": rightly_sized,
        "same-draw": fresh,
        "own-randomness": seeded,
    },
    cases={
        "batches that come out even": [counting(6, 2), counting(6, 3)],
        "some left over": [counting(7, 3), counting(8, 3)],
        "one batch": [counting(4, 4), counting(3, 10), counting(1, 1)],
        "batches of one": [counting(5, 1)],
        "float32": [Drawn("float32", N=5)],
    },
)
