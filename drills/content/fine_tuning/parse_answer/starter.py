import re


def parse_answer(text: str, choices: str = "") -> float | str | None:
    """The last number in the text or, given choices such as "ABCD", the last of those letters."""
    raise NotImplementedError
