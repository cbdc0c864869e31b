import re

NUMBER = re.compile(r"(?:(?<!\w)-)?[0-9]+(?:,[0-9]{3}(?![0-9]))*(?:\.[0-9]+)?")


def parse_answer(text: str, choices: str = "") -> float | str | None:
    """The last number in the text or, given choices such as "ABCD", the last of those letters.

    A number may have commas before groups of three digits, decimals, and a minus sign that
    follows no letter, digit or underscore: "3-4" ends in 4. A letter counts only as a word of its
    own, in the case given. None means that there is no answer.
    """
    if choices:
        letters = re.findall(rf"\b[{choices}]\b", text)
        return letters[-1] if letters else None
    numbers = NUMBER.findall(text)
    return float(numbers[-1].replace(",", "")) if numbers else None
