"""One LaTeX formula as Unicode text that means the same: \\frac{a+b}{c} is (a + b) / c.

pylatexenc supplies the symbols. Its own conversion drops the braces that carry the meaning.
"""

import re
import unicodedata
from collections import deque
from functools import cache

lazy from pylatexenc.latex2text import LatexNodes2Text

DEEPEST = 40
TOKEN = re.compile(r"\\(?:begin|end)\{[a-zA-Z*]+\}|\\[a-zA-Z]+\*?|\\.|\s+|.", re.S)
RAISED = dict(zip("0123456789+−=()niTkNKMDV⊤′∗", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵀᵏᴺᴷᴹᴰⱽᵀ′*", strict=True))
LOWERED = dict(
    zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)
ACCENTS = {
    **dict.fromkeys(("hat", "widehat"), "\u0302"),
    **dict.fromkeys(("bar", "overline"), "\u0304"),
    **dict.fromkeys(("tilde", "widetilde"), "\u0303"),
    "dot": "\u0307",
    "vec": "\u20d7",
}
SYMBOLS = {
    **dict.fromkeys(("|", "Vert", "lVert", "rVert"), "‖"),
    **dict.fromkeys(("vert", "lvert", "rvert"), "|"),
    "mid": "∣",
    **dict.fromkeys((",", ";", ":", " ", "quad", "qquad"), " "),
    **dict.fromkeys(("dots", "ldots", "cdots"), "…"),
    **{"sum": "Σ", "prod": "Π", "cdot": "·", "top": "⊤", "lt": "<", "gt": ">", "gets": "←"},
    **{"implies": "⇒", "iff": "⇔", "le": "≤", "ge": "≥", "ne": "≠", "{": "{", "}": "}"},
}
WORDS = re.compile(r"text\w*|mbox|operatorname\*?")
FONTS = re.compile(
    r"math(?:rm|bf|it|sf|tt|cal|scr|frak|op)|bm|boldsymbol|boxed|under(?:line|brace)"
)
LAYOUT = re.compile(
    r"left|right|middle|[bB]igg?[lrm]?|\w+style|(?:no)?limits|no(?:number|tag)|rm|bf|!"
)
SPACED = "=<>≤≥≠≈∝∼∈→←⇒⇔×·⊙∣"
# What would seem to apply to the top of a fraction alone.
TAKES_ONE = re.compile(r"(?:/|\b(?:log|ln|exp|sin|cos|tanh?)) *$")
BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def to_unicode(latex: str) -> str:
    text = _run(deque(TOKEN.findall(latex)), 0)
    lines = (_spaced(line) for line in text.split("\n"))
    return unicodedata.normalize("NFC", "\n".join(filter(None, lines)))


def _run(tokens: deque[str], depth: int, words: bool = False) -> str:
    """Convert up to the brace, or the end of the environment, that closes this level."""
    parts: list[str] = []
    after_fraction = False
    while tokens and (token := tokens.popleft()) != "}" and not token.startswith("\\end{"):
        part = _one(token, tokens, depth, words)
        if after_fraction and (part[:1].isalnum() or part[:1] in ("(", "^", "√") or token == "^"):
            parts[-1] = f"({parts[-1].strip()}) " if token != "^" else f"({parts[-1].strip()})"
        if token.endswith("frac") and TAKES_ONE.search("".join(parts[-3:])):
            parts.append(f"({part.strip()})")
            after_fraction = False
        elif part:
            after_fraction = token.endswith("frac")
            parts.append(part)
    return "".join(parts)


def _one(token: str, tokens: deque[str], depth: int, words: bool) -> str:
    if token == "{":
        return _run(tokens, depth + 1, words) if depth < DEEPEST else ""
    if token.isspace():
        return " " * words
    if words and not token.startswith("\\"):
        return token
    if token in ("^", "_"):
        return _script(token, _argument(tokens, depth))
    if token.startswith("\\begin{"):
        return _environment(token, tokens, depth)
    if token.startswith("\\") and len(token) > 1:
        return _command(token[1:], tokens, depth)
    return {"-": "−", "&": "\t", "~": " ", "'": "′"}.get(token, token)


def _argument(tokens: deque[str], depth: int, words: bool = False) -> str:
    while tokens and tokens[0].isspace():
        tokens.popleft()
    if not tokens or depth >= DEEPEST:
        return ""
    return _one(tokens.popleft(), tokens, depth + 1, words)


def _command(name: str, tokens: deque[str], depth: int) -> str:
    if name == "\\":
        return "\n"
    if name in SYMBOLS:
        return SYMBOLS[name]
    if name.endswith("frac"):
        above, below = _argument(tokens, depth), _argument(tokens, depth)
        return f" {_grouped(above, '[+−/<>=,]')} / {_divisor(below)} "
    if name == "sqrt":
        return _root(tokens, depth)
    if name == "binom":
        return f"C({_argument(tokens, depth)}, {_argument(tokens, depth)})"
    if name in ACCENTS:
        base = _argument(tokens, depth)
        return base + ACCENTS[name] if len(base) == 1 else f"{name}({base})"
    if name == "mathbb":
        return _symbol(f"mathbb{{{_argument(tokens, depth)}}}")
    if name in ("label", "tag", "color", "hspace", "phantom"):
        _argument(tokens, depth)
        return ""
    if LAYOUT.fullmatch(name):
        if tokens and tokens[0] == ".":
            tokens.popleft()
        return ""
    if WORDS.fullmatch(name) or FONTS.fullmatch(name):
        text = _argument(tokens, depth, words=not FONTS.fullmatch(name))
        return f" {text} " if len(text) > 1 else text
    symbol = _symbol(name) or name
    return f" {symbol} " if len(symbol) > 1 else symbol


@cache
def _symbol(name: str) -> str:
    # With no argument to take, a command that needs one makes pylatexenc raise.
    return str(LatexNodes2Text().latex_to_text(f"\\{name}{{}}{{}}")).strip()


def _root(tokens: deque[str], depth: int) -> str:
    degree = ""
    if tokens and tokens[0] == "[":
        while tokens and not degree.endswith("]"):
            degree += tokens.popleft()
    inside = _grouped(_argument(tokens, depth), r"[^\w.]|[a-zA-Z]{2}|\d[a-zA-Z]")
    return f"{_script('^', degree[1:-1]) if degree else ''}√{inside}"


def _script(mark: str, text: str) -> str:
    """`\b` removes the space that a name such as max keeps after it."""
    text = text.strip()
    small = RAISED if mark == "^" else LOWERED
    is_word = text.isalpha() and len(text) > 2 and not set(text) <= set("ijk")
    if all(letter in small for letter in text) and not is_word:
        return "\b" + "".join(small[letter] for letter in text) + "\a"
    return f"\b{mark}{text if re.fullmatch(r'[^\W_]+|.', text) else f'({text})'} "


def _environment(token: str, tokens: deque[str], depth: int) -> str:
    if "array" in token:
        _argument(tokens, depth)
    rows = [row for row in _one("{", tokens, depth, False).split("\n") if row.strip()]
    if "matrix" in token or "array" in token:
        return f"[{', '.join(f'[{row.replace("\t", ", ")}]' for row in rows)}]"
    if "cases" in token:
        return f"{{ {'; '.join(rows)} }}"
    return "\n".join(rows)


def _divisor(text: str) -> str:
    """One name, number or call needs no brackets. 2a does, or a would seem to multiply."""
    bare = re.fullmatch(r"[\d.]+|[√∂d]?[^\W\d](?:[^\x00-\x7fα-ω]|_\w+)*|\w+ ?\(\)", _outline(text))
    is_single = bare and not re.search("[−·×ΣΠ]", bare[0])
    return text.strip() if is_single or _outline(text) == "()" else f"({text.strip()})"


def _grouped(text: str, loose: str) -> str:
    outline = _outline(text)
    return f"({text.strip()})" if outline != "()" and re.search(loose, outline) else text.strip()


def _outline(text: str) -> str:
    """The text with what its brackets hold left out."""
    text = re.sub("[\a\b]", "", text)
    while (shorter := BRACKETED.sub("\0", text)) != text:
        text = shorter
    return text.replace("\0", "()").strip()


def _spaced(line: str) -> str:
    line = re.sub(r"\s*\x08", "", line)
    line = re.sub(r"\x07(?=\w)(?![⁰¹²³⁴-⁹ⁿⁱᵀᵏᴺᴷᴹᴰⱽ₀-₉])", " ", line).replace("\a", "")
    line = re.sub(rf"\s*([{SPACED}]+)\s*", r" \1 ", line)
    line = re.sub(r"(?<=[^\s(\[{,^])(?<![" + SPACED + r"] )\s*([+−])\s*", _sign, line)
    line = re.sub(r"(?:(?<=[a-zA-Z]{2})|(?<=_\w)) +(?=\()|(?<=[(\[]) +| +(?=[)\],;])", "", line)
    return " ".join(re.sub(r",(?=[^\s\d])", ", ", line).split()).replace("∣", "|")


def _sign(match: re.Match[str]) -> str:
    """A sign after = or after Σ and its limits belongs to what follows."""
    is_leading = re.search(
        rf"(?:[{SPACED}]|[ΣΠ](?:\S|\([^()]*\))*)$", match.string[: match.start()][-40:]
    )
    return f" {match[1]}" if is_leading else f" {match[1]} "
