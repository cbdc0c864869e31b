"""Reading, comparing and spelling complexity claims."""

import re
import unicodedata

from algorithms.complexity import formula
from algorithms.complexity.formula import CONSTANT, Formula
from drills.core.errors import Refused

LONGEST_CLAIM = 120
WORDS = {
    "constant": "1",
    "logarithmic": "log n",
    "linear": "n",
    "linearithmic": "n log n",
    "loglinear": "n log n",
    "log-linear": "n log n",
    "quadratic": "n^2",
    "cubic": "n^3",
    "exponential": "2^n",
    "factorial": "n!",
}
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ"
RAISED = str.maketrans("0123456789n", SUPERSCRIPTS)
SYMBOLS = str.maketrans("×·⋅∗−[]{}", "****-()()", "`$\\|")
REWRITES = {
    r"^(time|시간)?\s*(complexity|복잡도)?\s*[:=]?\s*|(\s+time)?[\s.]*$": "",
    r"\b(big[ -]?)?(theta|θ|ο|o|0)\s*(?=\()|^(big[ -]?)?o\s+(of\s+)?": "",
    r"\*\*": "^",
    r"\s*squared": "^2",
    r"\s*cubed": "^3",
    r"√": "sqrt",
    r"cdot|times|(?<=\s)x(?=\s+\w)": "*",
    r"len\(\w+\)": "n",
    r"\b(length|size|nums|intervals|rows|height)\b": "n",
    r"\b(cols|columns|width|queries|amount|target)\b": "m",
    r"(log|lg)_?(2|10)(?=\s*[a-z(])|lg|ln": "log",
    r"(?<!log)(?<!sqrt)(?<=[a-z])(?=\d)": "^",
}
PROSE = (
    r"[oθ0]\(.*\)\s*(-|\(|(?!log|lg|time)\w)[^)]*$",
    r"[oθ0]\(.*\)\s+\(",
    r"\s(a|i|by|we)$",
    r"^(?!n$)\w$",
)
TOKEN = re.compile(r"log|sqrt|max|min|\d+(?:\.\d+)?|\S")
SPACE = "(?:space|memory|공간)"
# The claim is about time, and about the final solution, whatever is written before it.
SPACE_FIRST = re.compile(
    rf"(?P<aside>O\([^,;]{{1,40}}\)\s*(?:extra\s)?{SPACE}|{SPACE}[^,;(]{{0,14}}\([^,;]{{1,40}}?\))"
    r"(?:[\s,;/]|and\b)+(?P<claim>(?:time|시간|O\().{1,400})",
    re.IGNORECASE,
)
IMPROVED = re.compile(
    r"(?P<aside>[^,;]{1,40}?)\s*(?:->|=>|→)\s*(?P<claim>O\(.{1,400})", re.IGNORECASE
)
REASON_OPENER = re.compile(r"^[\s,;:.–—-]*((because( of)?|since|due to)\s+)?", re.IGNORECASE)


def parse_claim(text: str) -> str:
    """Return the canonical spelling of a claim, such as O(n log n) for `NlogN`."""
    return f"O({formula.spell(_read(text))})"


def split_claim(text: str) -> tuple[str, str]:
    """Return the claim as typed and the reason after it. Unreadable text is all claim."""
    text = text.strip()
    if found := SPACE_FIRST.fullmatch(text) or IMPROVED.fullmatch(text):
        claim, reason = split_claim(found["claim"])
        aside = found["aside"] if found.re is SPACE_FIRST else f"down from {found['aside']}"
        return claim, "; ".join(filter(None, (reason, aside)))
    breaks = re.finditer(r"(?<=\))|(?=[\s,;:–—])|(?=\.\s)|$", text[: LONGEST_CLAIM + 1])
    for end in sorted({found.start() for found in breaks}, reverse=True):
        claim, rest = text[:end].rstrip(), text[end:]
        if _is_whole_claim(claim) and not re.match(r"(?i)\s*([*^+/]|log\b)", rest):
            reason = REASON_OPENER.sub("", rest)
            return claim, re.sub(r"^\(([^()]*)\)$", r"\1", reason)
    return text, ""


def compare_growth(a: str, b: str) -> int:
    """Negative when `a` grows more slowly than `b`. Every variable counts as n."""
    first, second = formula.rate(_read(a)), formula.rate(_read(b))
    return (first > second) - (first < second)


def pretty(claim: str) -> str:
    """Write a canonical claim for display: O(n²) for O(n^2)."""
    raised = re.sub(r"\^(\d+|n)(?![\d.])", lambda found: found[1].translate(RAISED), claim)
    return raised.replace("sqrt ", "√").replace("*", "·")


def _is_whole_claim(text: str) -> bool:
    """Prose can pass for algebra: in "O(n) a dict" and "O(n) - 1 pass" the claim ends at ")"."""
    if any(re.search(pattern, text, re.IGNORECASE) for pattern in PROSE):
        return False
    try:
        _read(text)
    except Refused:
        return False
    return True


def _read(text: str) -> Formula:
    if len(text) > LONGEST_CLAIM:
        raise Refused(f"A complexity can be at most {LONGEST_CLAIM} characters long.")
    try:
        result = _Parser(TOKEN.findall(_tidy(text))).whole()
        if formula.rate(result) < formula.Rate():
            raise ValueError("it shrinks as the input grows")
    except (ValueError, ArithmeticError) as error:
        advice = "Write it like O(n), O(n log n) or O(n^2)."
        raise Refused(f'Cannot read "{text.strip()}" as a complexity: {error}. {advice}') from None
    return result


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", re.sub(f"[{SUPERSCRIPTS}]+", r"^\g<0> ", text))
    text = text.lower().translate(SYMBOLS).strip()
    for pattern, replacement in REWRITES.items():
        text = re.sub(pattern, replacement, text)
    text = WORDS.get(text.strip("()"), text)
    for word in re.findall(r"[^\W\d_]+", text):
        runs = re.split("log|sqrt|max|min", word)
        if not word.isascii() or any(
            len(run) > 2 or re.search("[aiou].|.[aiou]", run) for run in runs
        ):
            raise ValueError(f'"{word}" is not a size such as n')
    return text


class _Parser:
    """Recursive descent. A float is a number whose value may yet matter, as in 2^n or n^(1/2)."""

    def __init__(self, tokens: list[str]) -> None:
        self._tokens = tokens[::-1]

    def whole(self) -> Formula:
        if not self._tokens:
            raise ValueError("it is empty")
        result = self._sum()
        if self._tokens:
            raise ValueError(f'"{self._next}" is out of place')
        return _formula(result)

    @property
    def _next(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _take(self, *wanted: str) -> str:
        return self._tokens.pop() if self._next in wanted else ""

    def _sum(self) -> Formula | float:
        total = self._product()
        while self._take("+", "-"):
            total = formula.add(_formula(total), _formula(self._product()))
        return total

    def _product(self) -> Formula | float:
        left = self._power()
        while (sign := self._take("*", "/")) or self._next[:1].isalnum() or self._next == "(":
            right, exponent = self._power(), -1 if sign == "/" else 1
            if isinstance(left, float) and isinstance(right, float):
                left *= right**exponent
            else:
                left = formula.multiply(_formula(left), formula.power(_formula(right), exponent))
        return left

    def _power(self) -> Formula | float:
        base = self._atom()
        if self._take("!"):
            base = formula.factorial(_formula(base))
        if not self._take("^"):
            return base
        exponent = self._power()
        if isinstance(exponent, float):
            return formula.power(_formula(base), exponent)
        if not isinstance(base, float):
            raise ValueError("a size to the power of a size is not a class known here")
        return formula.exponential(base, exponent)

    def _atom(self) -> Formula | float:
        if not self._tokens:
            raise ValueError("it stops short")
        token = self._tokens.pop()
        if token[0].isdecimal():
            return float(token)
        if token == "(" or (token in ("max", "min") and self._take("(")):
            parts = [self._sum()]
            while token != "(" and self._take(","):
                parts.append(self._sum())
            if not self._take(")"):
                raise ValueError(
                    f'"{self._next}" is out of place' if self._next else "a bracket is left open"
                )
            combine = formula.least if token == "min" else formula.add
            return parts[0] if len(parts) == 1 else combine(*map(_formula, parts))
        if token == "sqrt":
            return formula.power(_formula(self._atom()), 0.5)
        if token == "log":
            exponent = self._atom() if self._take("^") else 1.0
            if not isinstance(exponent, float):
                raise ValueError("the power of a log must be a number")
            inner = self._atom() if self._next == "(" else self._power()
            return formula.power(formula.logarithm(_formula(inner)), exponent)
        if token.isalpha() and len(token) == 1 and token != "o":
            return formula.variable(token)
        raise ValueError(f'"{token}" is out of place')


def _formula(value: Formula | float) -> Formula:
    return CONSTANT if isinstance(value, float) else value
