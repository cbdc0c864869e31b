from drills.author import Drill, ListOf, Text

END = "<|end|>"
PIECES = ("a", "cat", " the", " ", " ", "É", "한", "12", "_", ".", "'", "\n", "\t", END, "<a>")


def rule(text, special_tokens):
    if any(each.isalnum() and not (each.isalpha() or each.isdecimal()) for each in text):
        return "text must not hold characters such as ² or ½, which are neither letter nor digit."


def call(pre_tokenize, text, special_tokens):
    return pre_tokenize(text, special_tokens) if special_tokens else pre_tokenize(text)


def plain(*texts: str) -> list[tuple]:
    return [(text, []) for text in texts]


DRILL = Drill(
    parameters={
        "text": Text(PIECES),
        "special_tokens": ListOf(
            Text([END, "<a>", END + END], shortest=1, single=True), shortest=0, longest=100
        ),
    },
    returns="pieces",
    rule=rule,
    script=call,
    cases={
        "words": plain("cat", "the Cat sat"),
        "marks": plain("Hi, you!?", "it's a - b", "a_b __"),
        "digits": plain("07 + 11 = 18", "b2b"),
        "white space": plain("a   b", " a ", "a\nb\n\n\tc \n", "a\u00a0b\r\n"),
        "other scripts": plain("café naïve", "한국 말 🙂🙂"),
        "no text": [("", []), ("", ["<a>"])],
        "a special token": [("hi<a>you", ["<a>"]), ("<a><a> hi <a>", ["<a>"]), ("hi<a>", [])],
        "special tokens with marks": [(f"a{END}b|end", [END]), ("a[PAD]P.", ["[PAD]", END])],
        "one inside another": [
            ("x<a><b>y<a>", ["<a>", "<a><b>"]),
            ("x<a><b>y<a>", ["<a><b>", "<a>"]),
            ("<a><bb>", ["><bb>", "<a>"]),
        ],
        "a long text": [("one 2, three<a>" * 40, ["<a>"])],
        "many special tokens": [("a<39>b<0>", [f"<{i}>" for i in range(40)])],
    },
)
