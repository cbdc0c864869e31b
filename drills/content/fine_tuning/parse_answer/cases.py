from collections.abc import Callable

from drills.author import Custom, Drill, Text

PIECES = ("7", "12", "300", "0", " ", " ", ", ", ". ", " -", "-", " is ", " A", " B", "D", "(C)")


def are_capitals(choices: str) -> str | None:
    if not isinstance(choices, str) or not all("A" <= letter <= "Z" for letter in choices):
        return 'be capital letters, such as "ABCD"'
    return None


def read(parse_answer: Callable, text: str, choices: str) -> object:
    """Later code leaves the choices out, so the default counts."""
    return parse_answer(text, choices) if choices else parse_answer(text)


def numbers(*texts: str) -> list[tuple[str, str]]:
    return [(text, "") for text in texts]


def letters(*texts: str) -> list[tuple[str, str]]:
    return [(text, "ABCD") for text in texts]


DRILL = Drill(
    parameters={
        "text": Text(PIECES),
        "choices": Custom(lambda rng, size: ("", "", "ABCD")[rng.integers(3)], are_capitals),
    },
    script=read,
    cases={
        "one number": numbers("48", "It is 07.", "0", "12kg", "x5", "12345"),
        "several numbers": numbers("37 + 11 = 48", "9, no,\n2", "1 2 " * 60 + "3"),
        "no number": numbers("I cannot say.", "", "-, A"),
        "decimals": numbers("about 2.75.", ".5", "0.125"),
        "signs": numbers("-5", "it is -2.5", "(-3)", "3-4", "GPT-2", "a_-1", "9 - 4"),
        "commas": numbers("$1,200.50", "1,234,567", "1,20", "1,2000", "5, 100", "-1,000, then"),
        "a letter": letters("B", "(C).", "Not A, but\nD", "A B " * 60 + "C", "B, in 2 ways"),
        "letters in words": letters("C, By far", "B is a guess", "A, not RED", "A or B2 or C_"),
        "no letter": letters("Because", "", "E", "42"),
        "other choices": [("E, not A1", "ABCDE"), ("Y or A", "YN"), ("A, not C", "AB")],
    },
)
