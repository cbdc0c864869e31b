from drills.author import Drill, ListOf, Number, Text

END = "<|end|>"
PIECES = ("a", "a", "b", "ab", "low", " low", "er", " ", "é", "한", "12", ".", "\n", END)

DRILL = Drill(
    parameters={
        "text": Text(PIECES),
        "num_merges": Number(0, 1000, whole=True, usual=(1, 2, 4, 8, 30)),
        "special_tokens": ListOf(Text([END], shortest=1, single=True), shortest=0, longest=2),
    },
    returns="merges",
    cases={
        "one clear pair": [("abab", 1, [])],
        "merges of merges": [("low lower", 3, []), ("abcabcab", 3, [])],
        "ties": [("cd.ab", 2, []), ("ba.bc.ab", 3, [])],
        "a repeated piece": [("xy.xy.xy.ab.abc", 1, [])],
        "a run of one letter": [("zzzz.ab.ab", 2, []), ("aaaaa", 3, [])],
        "pairs across pieces": [("a.a.a.bc", 2, [])],
        "more than one byte": [("éé한", 3, [])],
        "special tokens": [(f"ab{END}{END}cd", 3, [END]), (f"ab{END}", 3, [])],
        "nothing to merge": [("", 2, []), ("a", 2, []), ("ab", 5, []), ("abab", 0, [])],
        "a late winner": [("ab." * 300 + "cd." * 301, 1, [])],
    },
)
