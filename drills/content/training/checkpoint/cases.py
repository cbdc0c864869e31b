import copy

import numpy as np

from drills.author import Arrays, Built, Drawn, Drill, Number, Rng


def used(rng):
    # An odd number of small draws leaves half of a 64-bit one waiting in the state.
    rng.integers(100, size=5)
    return rng


def draws(rng):
    if not isinstance(rng, np.random.Generator):
        return f"a {type(rng).__name__}, not a generator"
    return rng.integers(1000, size=3).tolist()


def round_trip(Checkpoint, params, m, v, step, rng):
    data = Checkpoint().save(params, m, v, step, copy.deepcopy(rng))
    # A later save must not disturb an earlier one.
    other = {"other": np.zeros(1)}
    Checkpoint().save(other, other, other, step + 1, np.random.default_rng(step))
    loaded = Checkpoint().load(data)
    if not isinstance(loaded, tuple | list) or len(loaded) != 5:
        return loaded
    return *loaded[:4], draws(loaded[4])


def gives_bytes(Checkpoint, *state):
    data = Checkpoint().save(*state)
    if not isinstance(data, bytes):
        return f"save returned a {type(data).__name__}, and not bytes."


def draws_nothing(Checkpoint, params, m, v, step, rng):
    before = rng.bit_generator.state
    Checkpoint().save(params, m, v, step, rng)
    if rng.bit_generator.state != before:
        return "After save, rng draws other numbers than it would have drawn."


def needs_only_the_bytes(Checkpoint, params, m, v, step, rng):
    saver = Checkpoint()
    data = saver.save(params, m, v, step, rng)
    before = saver.load(data)[3]
    saver.save(params, m, v, step + 1, rng)
    if saver.load(data)[3] != before:
        return "The same bytes load another step once something else has been saved."


def restores_the_generator(Checkpoint, *state):
    data = Checkpoint().save(*state)
    got, rng = draws(Checkpoint().load(data)[4]), state[-1]
    restarted = np.random.default_rng(rng.bit_generator.seed_seq)
    # A generator that is restarted, or one draw out, has a mistake of its own.
    if not set(got) <= {*draws(rng), *draws(rng), *draws(restarted)}:
        return "The generator that comes back does not go on from where the saved one was."


def keeps_every_bit(Checkpoint, *state):
    for saved, loaded in zip(state[:3], round_trip(Checkpoint, *state), strict=False):
        for name in saved:
            # An array that is missing, or far off, has another fault than lost digits.
            if name not in loaded or np.shape(back := loaded[name]) != saved[name].shape:
                continue
            if np.allclose(saved[name], back, 1e-2, 1e-2) and (saved[name] != back).any():
                return f"The array {name!r} came back close to what was saved, but not equal."


def gives_arrays_and_an_int(Checkpoint, *state):
    *groups, step, _ = round_trip(Checkpoint, *state)
    if not isinstance(step, int):
        return f"step came back as a {type(step).__name__}, and not a Python int."
    if not all(isinstance(array, np.ndarray) for group in groups for array in group.values()):
        return "The values of the dicts must come back as NumPy arrays."


def named(*names: str) -> tuple:
    dicts = [{name: [start + i, 0.5] for i, name in enumerate(names)} for start in (1, 10, 20)]
    return *dicts, 7, 0


DRILL = Drill(
    parameters={
        "params": Arrays(),
        "m": Arrays(),
        "v": Arrays(low=0),
        "step": Number(0, 10**9, whole=True),
        "rng": Built(Rng(), used),
    },
    returns=("params", "m", "v", "step", "draws"),
    keeps_dtype=True,
    script=round_trip,
    checks={
        "not-bytes": gives_bytes,
        "saving-draws": draws_nothing,
        "state-outside-bytes": needs_only_the_bytes,
        "generator-not-restored": restores_the_generator,
        "rounded": keeps_every_bit,
        "wrong-type": gives_arrays_and_an_int,
    },
    cases={
        "one array": [named("w")],
        "several arrays": [named("W1", "b1", "W2")],
        "names with marks": [named("0.W_gate", "0.W_up", "block/1/gain")],
        "names like the parts": [named("m", "v", "step", "rng", "params", "m_w", "m.w", "m/w")],
        "every digit": [({"w": [1 / 3, 1e-30]}, {"w": [-2 / 7, 1e20]}, {"w": [1e-18, 0.1]}, 1, 1)],
        "early and late": [Drawn(step=0), Drawn(step=123_456_789)],
        "float32": [Drawn("float32")],
    },
)
