from algorithms.shapes import Size

SIZES = {"n": Size("the number of letters in all", lambda given: sum(map(len, given)))}
SHAPES = {
    "many short words": lambda n: (sorted(["ab", "ac", "bc", "cd"] * n),),
    "two long words that differ at the end": lambda n: (["a" * n + "b", "a" * n + "c"],),
}
