from drills.author import Calls, Drill, ListOf, Number, Text, Tuple

END = "<|end|>"
PIECES = ("a", "b", "c", "ab", "abc", " a", " ", "é", "1", ".", "\n", END)
ID = Number(0, 10**5, whole=True)
A, B, C, SPACE = b"abc "


def rule(merges, special_tokens, calls):
    if any(max(pair) >= 256 + i for i, pair in enumerate(merges)):
        return "A merge may use only bytes, and the ids of earlier merges."
    if len(set(merges)) < len(merges) or len(set(special_tokens)) < len(special_tokens):
        return "No merge or special token may be listed twice."
    size = 256 + len(merges) + len(special_tokens)
    if any(token >= size for name, ids in calls if name == "decode" for token in ids):
        return f"The ids to decode must be below {size}."


def generate(rng, size):
    known = [A, B, C, SPACE, *"é".encode()]
    merges: list = []
    for _ in range(size):
        pair = tuple(rng.choice(known, 2).tolist())
        if pair not in merges:
            known.append(256 + len(merges))
            merges.append(pair)
    text = "".join(rng.choice(PIECES, 2 * size))
    calls = [["encode", text], ["decode", rng.choice(known, size).tolist()]]
    return merges, [END, "<a>"][: rng.integers(3)], calls


def encoding(merges: list, *texts: str, special: tuple = ()) -> tuple:
    return merges, list(special), [["encode", text] for text in texts]


def decoding(merges: list, ids: list[int], special: tuple = ()) -> tuple:
    return merges, list(special), [["decode", ids]]


CHAIN = [(A, B), (256, C), (SPACE, 257)]
DOUBLING = [(A, A), *((i, i) for i in range(256, 261))]

DRILL = Drill(
    parameters={
        "merges": ListOf(Tuple(ID, ID), shortest=0, longest=1000),
        "special_tokens": ListOf(Text([END], shortest=1, single=True), shortest=0, longest=10),
        "calls": Calls(
            {"encode": {"text": Text(PIECES)}, "decode": {"ids": ListOf(ID, shortest=0)}}
        ),
    },
    rule=rule,
    generate=generate,
    cases={
        "no merges": [encoding([], "ab c"), decoding([], [A, SPACE, B])],
        "one merge": [encoding([(A, B)], "abcab", "ba"), decoding([(A, B)], [256, C])],
        "merges of merges": [encoding(CHAIN, "abc abc ab"), decoding(CHAIN, [257, 258])],
        "the order of the merges": [
            encoding([(B, C), (A, B)], "abc"),
            encoding([(A, B), (B, C)], "abc", "bcabcbc"),
            encoding([(B, C), (A, B), (257, C)], "abc"),
            encoding([(C, B), (B, A)], "cba"),
        ],
        "pairs across pieces": [encoding([(A, SPACE), (49, 49)], "a b 11")],
        "more than one byte": [encoding([(195, 169)], "é한"), decoding([], [*"é한".encode()])],
        "broken characters": [decoding([], [A, 237, 149]), decoding([], [128, A, 255])],
        "special tokens": [
            encoding(CHAIN, f"ab{END}<a> c{END}", special=(END, "<a>")),
            decoding(CHAIN, [260, A, 259], special=(END, "<a>")),
            encoding(CHAIN, END),
        ],
        "nothing": [encoding(CHAIN, ""), decoding(CHAIN, [])],
        "a long text": [encoding(DOUBLING, "a" * 127 + " b" * 110), decoding(CHAIN, [257, A] * 60)],
        "many merges": [encoding([(A, i) for i in range(123)], "azab")],
    },
)
