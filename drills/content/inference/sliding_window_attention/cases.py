from drills.author import Drawn, Drill, Floats, Number

DRILL = Drill(
    parameters={
        "Q": Floats("... T h", scale=0.5),
        "K": Floats("... S h", scale=0.5),
        "V": Floats("... S hv"),
        "window": Number(1, 10_000, whole=True, usual=(2, 3, 1, 4)),
    },
    rule=lambda Q, K, V, window: None if K.shape[-2] >= Q.shape[-2] else "S must be at least T",
    returns="out",
    keeps_dtype=True,
    cases={
        "a short window": [Drawn(T=5, S=5, h=2, window=window) for window in (2, 3)],
        "a window of one": [Drawn(T=3, S=3, window=1)],
        "a window that covers the text": [Drawn(T=3, S=3, window=window) for window in (3, 9)],
        "cached keys": [Drawn(T=1, S=5, window=2), Drawn(T=2, S=5, window=3)],
        "large scores": [([[40], [40]], [[90], [-30], [-29]], [[1], [2], [3]], 2)],
        "a long text": [Drawn(T=70, S=70, window=window) for window in (4, 66)],
        "float32": [Drawn("float32", T=4, S=4, window=2)],
    },
)
