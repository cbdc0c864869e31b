"""Reading, comparing and spelling complexity claims."""

import difflib
import re
import unicodedata
from functools import lru_cache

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
SPACE = r"(?:(?:extra|auxiliary|aux|additional|stack)\s+)?(?:space|memory|sc\b|공간|메모리)"
CASE = r"(?:amorti[sz]ed|average|expected|worst[ -]case|about|~)"
REWRITES = {
    rf"^(runtime|time|tc|t(?=\s*[:=])|시간|{SPACE})?\s*(complexity|복잡도)?\s*(is\b|[:=])?\s*": "",
    rf"^({CASE}\s*)+|(\s+(time|{SPACE}))?[\s.]*$": "",
    r"\b(big[ -]?)?(theta|θ|ο|o|0)\s*(?=\()|^(big[ -]?)?o\s+(of\s+)?": "",
    r"\*\*": "^",
    r"\s*squared": "^2",
    r"\s*cubed": "^3",
    r"√": "sqrt",
    r"cdot|times|(?<=\s)x(?=\s+\w)": "*",
    # The inverse Ackermann function of union-find is below 5 for any input.
    r"(α|alpha)\s*\([^()]*\)": "(1)",
    r"len\(\w+(\[0\])?\)|\w+\.length": "n",
    r"(number|no\.?) of |#|\bnum_": "",
    r"\b(length|size|nums|intervals|rows|nodes)\b": "n",
    r"\b(cols|columns|queries)\b": "m",
    r"\b(height|depth)\b": "h",
    r"σ": "k",
    # Beside n1, n2 is a second size. Alone, it is n squared.
    r"\b([a-z]+)_?1\b(.*)\b\1_?2\b": r"n\2m",
    r"(log|lg)_?(2|10)(?=\s*[a-z(])|lg|ln": "log",
    r"(?<!log)(?<!sqrt)(?<=[a-z])(?=\d)": "^",
}
PROSE = (
    r"[oθ0]\(.*\)\s*(-|\(|(?!log|lg|time)\w)[^)]*$",
    r"[oθ0]\(.*\)\s+\(",
    r"\s(a|i|by|we)$",
    r"^(?!n$)\w$",
)
# By this point a size that is a whole word, such as `amount`, is in capitals.
TOKEN = re.compile(r"[A-Z]+|log|sqrt|max|min|\d+(?:\.\d+)?|\S")
BIG_O = r"[oθ]\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
SPACE_CLAIM = re.compile(
    rf"(?<!\w){SPACE}\s*(?:complexity|복잡도)?\s*(?:is\b|[:=])?\s*(?P<after>{BIG_O})"
    rf"(?!\s*(?:time|시간)(?!\s*(?:complexity|복잡도)?\s*[:=]?\s*[oθ]\())"
    rf"|(?P<before>{BIG_O}|constant|linear)\s*(?:of\s+|in\s+)?{SPACE}"
    rf"(?!\s*(?:complexity|복잡도)?\s*(?:is\b|[:=])?\s*{BIG_O}(?!\s*(?:time|시간)))",
    re.IGNORECASE,
)
BOTH = re.compile(rf"\s*(?:for\s+)?(?:both\s+)?time\s*(?:and|&|/)\s*{SPACE}", re.IGNORECASE)
JOINER = r"(?:[\s,;/|&]|\band\b)*"
# The claim is about the final solution, whatever is written before it.
IMPROVED = re.compile(
    r"(?P<aside>[^,;]{1,40}?)\s*(?:->|=>|→)\s*(?P<claim>O\(.{1,400})", re.IGNORECASE
)
REASON_OPENER = re.compile(r"^[\s,;:.–—-]*((because( of)?|since|due to)\s+)?", re.IGNORECASE)


def parse_claim(text: str) -> str:
    """Return the canonical spelling of a claim, such as O(n log n) for `NlogN`."""
    return f"O({formula.spell(read_claim(text))})"


def split_space(text: str) -> tuple[str, str]:
    """Take a claim about space out of the text. Return the rest, and that claim or ""."""
    if found := BOTH.search(text):
        rest = (text[: found.start()] + text[found.end() :]).lstrip(" :=")
        claim = split_claim(rest)[0]
        return (rest, claim) if _is_whole_claim(claim) else (text, "")
    found = SPACE_CLAIM.search(text)
    if not found or not _is_whole_claim(claim := found["after"] or found["before"]):
        return text, ""
    before = re.sub(f"{JOINER}$", "", text[: found.start()])
    after = re.sub(f"^{JOINER}", "", text[found.end() :])
    return ", ".join(filter(None, (before, after.strip(" .")))), claim


def split_claim(text: str) -> tuple[str, str]:
    """Return the claim as typed and the reason after it. Unreadable text is all claim."""
    text = text.strip()
    if found := IMPROVED.fullmatch(text):
        claim, reason = split_claim(found["claim"])
        return claim, "; ".join(filter(None, (reason, f"down from {found['aside']}")))
    breaks = re.finditer(r"(?<=\))|(?=[\s,;:–—])|(?=\.\s)|$", text[: LONGEST_CLAIM + 1])
    for end in sorted({found.start() for found in breaks}, reverse=True):
        claim, rest = text[:end].rstrip(), text[end:]
        if _is_whole_claim(claim) and not re.match(r"(?i)\s*([*^+/]|log\b)", rest):
            reason = REASON_OPENER.sub("", rest)
            return claim, re.sub(r"^\(([^()]*)\)$", r"\1", reason)
    return text, ""


def pretty(claim: str) -> str:
    """Write a canonical claim for display: O(n²) for O(n^2)."""
    raised = re.sub(r"\^(\d+|n)(?![\w.])", lambda found: found[1].translate(RAISED), claim)
    return raised.replace("sqrt ", "√").replace("*", "·")


def _is_whole_claim(text: str) -> bool:
    """Prose can pass for algebra: in "O(n) a dict" and "O(n) - 1 pass" the claim ends at ")"."""
    if any(re.search(pattern, text, re.IGNORECASE) for pattern in PROSE):
        return False
    try:
        read_claim(text)
    except Refused:
        return False
    return True


@lru_cache(maxsize=512)
def read_claim(text: str) -> Formula:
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
    return re.sub(r"[^\W\d]+", _size_or_letters, text)


def _size_or_letters(found: re.Match[str]) -> str:
    """`nlogk` is algebra. `amount` is a size, where it plainly stands in a formula."""
    word, before, after = found[0], found.string[: found.start()], found.string[found.end() :]
    runs = re.split("log|sqrt|max|min", word)
    if word.isascii() and not any(len(r) > 3 or re.search("[aiou_].|.[aiou_]", r) for r in runs):
        return word
    bracketed = before.count("(") > before.count(")")
    multiplied = before.rstrip().endswith("*") or after.lstrip().startswith("*")
    in_prose = re.search(r"(?<!log)(?<=[a-z])\s+$", before) or re.match(r"\s+(?!log)[a-z]", after)
    mistyped = difflib.get_close_matches(word, ["nlogn", "logn", "sqrtn"], cutoff=0.75)
    if not word.isascii() or not (bracketed or multiplied) or in_prose or mistyped:
        raise ValueError(f'"{word}" is not a size such as n')
    return word.replace("_", "").upper()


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
        if token.isalpha() and token != "o":
            return formula.variable(token.lower())
        raise ValueError(f'"{token}" is out of place')


def _formula(value: Formula | float) -> Formula:
    return CONSTANT if isinstance(value, float) else value
