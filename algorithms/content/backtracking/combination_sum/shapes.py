from algorithms.shapes import Size

SIZES = {"n": Size("the target", lambda candidates, target: target)}
SHAPES = {"every value up to the target": lambda n: (list(range(2, n + 2)), n)}
