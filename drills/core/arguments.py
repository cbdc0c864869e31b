"""Reading arguments that a learner typed, as JSON or Python literals. Nothing is executed."""

import ast
import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from drills.core.errors import Refused

LONGEST_INPUT = 100_000
NAMES = {"true": True, "false": False, "null": None, "nan": math.nan}
NAMES |= dict.fromkeys(("inf", "infinity"), math.inf)
LOOKALIKES = str.maketrans("−“”‘’，", "-\"\"'',")
QUOTED = re.compile(r"""#.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")


@dataclass(frozen=True)
class TypedArray:
    """What `np.array(values, dtype=...)` reads as; the grader builds the array."""

    values: Any
    dtype: str | None = None
    # Set for an array with nothing in it, whose values cannot give its shape.
    shape: tuple[int, ...] = ()


def parse_arguments(
    text: str, parameters: Sequence[str], defaults: Mapping[str, Any] = {}
) -> tuple[Any, ...]:
    """Read `[1, 2], 3`, `nums = [1, 2], k = 3`, one argument a line, or a JSON object."""
    if len(text) > LONGEST_INPUT:
        raise Refused(f"The input is longer than the limit of {LONGEST_INPUT:,} characters.")
    form = ", ".join(f"{name}=…" for name in parameters)
    try:
        call = ast.parse(f"f({_tidied(text)}\n)", mode="eval").body
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
            raise SyntaxError("its brackets do not match")
        enough = len(parameters) + 1  # to tell that there are too many
        values = [_argument(node) for node in call.args[:enough]]
        named = {str(keyword.arg): _argument(keyword.value) for keyword in call.keywords[:enough]}
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError) as error:
        cause = getattr(error, "msg", None) or str(error) or "it is nested too deeply"
        if re.search("parenthes|unmatched|never closed", cause):  # Python counts our own brackets
            cause = "its brackets do not match"
        raise Refused(f"Cannot read the input ({cause}). Write it as {form}.") from None
    if len(values) == 1 and not named:
        if isinstance(values[0], dict) and (len(parameters) > 1 or _names(values[0], parameters)):
            values, named = [], values[0]
        elif isinstance(values[0], list) and len(values[0]) == len(parameters) > 1:
            values = values[0]
    missing = [_letters(name) for name in parameters[len(values) :]]
    by_letters = {_meant(str(name), missing): value for name, value in named.items()}
    repeated = len(by_letters) < len(named)
    usual = {_letters(name): value for name, value in defaults.items()}
    by_letters = {name: usual[name] for name in missing if name in usual} | by_letters
    if repeated or len(values) > len(parameters) or by_letters.keys() != set(missing):
        raise Refused(f"This exercise takes {len(parameters)} argument(s): {form}.")
    return (*values, *(by_letters[name] for name in missing))


def _names(table: dict[Any, Any], parameters: Sequence[str]) -> bool:
    """Whether a lone dict names the one parameter, and is not itself the argument."""
    wanted = [_letters(name) for name in parameters]
    return [_meant(str(key), wanted) for key in table] == wanted


def _tidied(text: str) -> str:
    """What stands in quotes is set aside meanwhile, since it may hold anything."""
    quoted: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        if match[0][0] == "#":
            return match[0]
        quoted.append(match[0])
        return f"_quoted{len(quoted) - 1}_"

    text = _with_commas(_bare(QUOTED.sub(set_aside, text).translate(LOOKALIKES)))
    return re.sub(r"_quoted(\d+)_", lambda match: "".join(quoted[int(match[1]) :][:1]), text)


def _bare(text: str) -> str:
    """An example may be pasted whole: labelled, as a call, or with its result after it."""
    text = re.split("→|#|^Output:", text, flags=re.MULTILINE)[0].strip().removeprefix("Input:")
    call = re.fullmatch(r"(?!array\b|zeros\b)\w+\((.*)\)", text, re.DOTALL)
    return call[1] if call else text


def _meant(name: str, parameters: Sequence[str]) -> str:
    """A symbol stands for the one parameter that it fits: β for beta, T for temperature."""
    letters = _letters(name)
    if len(letters) != 1 or letters in parameters:
        return letters
    spelled = unicodedata.name(letters, "").rpartition(" ")[2].lower()
    fitting = [parameter for parameter in parameters if parameter.startswith(spelled)]
    return fitting[0] if spelled and len(fitting) == 1 else letters


def _letters(name: str) -> str:
    """LeetCode's newInterval and our new_interval are one name."""
    return name.replace("_", "").lower()


def _with_commas(text: str) -> str:
    """Put in the commas that line breaks stand for, and those that NumPy leaves out of prints."""
    if "'" in text or '"' in text:
        return text
    return re.sub(r"(?<=[\w.\])}])\s+(?=[\w.\[({]|-[\w.])", ", ", text.strip())


def _argument(node: ast.expr) -> Any:
    """A long list may be written as reports show it: [0] * 100 + [1] * 100."""
    if not isinstance(node, ast.BinOp):
        return _literal(node)
    runs = _runs(node)
    if sum(len(ast.unparse(items)) * times for items, times in runs) > LONGEST_INPUT:
        raise ValueError(f"written out, it is over the limit of {LONGEST_INPUT:,} characters")
    return [_literal(item) for items, times in runs for item in items.elts * times]


def _runs(node: ast.expr) -> list[tuple[ast.List, int]]:
    match node:
        case ast.List():
            return [(node, 1)]
        case ast.BinOp(ast.List() as items, ast.Mult(), ast.Constant(int(times))):
            return [(items, times)]
        case ast.BinOp(left, ast.Add(), right):
            return _runs(left) + _runs(right)
    raise ValueError(f"{ast.unparse(node)[:40]} is not a plain value")


def _literal(node: ast.expr) -> Any:
    match node:
        case ast.Constant(value=bool() | int() | float() | str() | bytes() | None as value):
            return value
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            return [_literal(item) for item in items]
        case ast.Dict(keys=keys, values=values):
            return {_key(k): _literal(v) for k, v in zip(keys, values, strict=True) if k}
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_literal(operand)
        case ast.UnaryOp(op=ast.UAdd(), operand=operand):
            return +_literal(operand)
        case ast.Name() | ast.Attribute() if _word(node).lower() in NAMES:
            return NAMES[_word(node).lower()]
        case ast.Call(func=function, args=[values, *rest]) if _word(function) in ("array", "zeros"):
            dtypes = [*rest, *(word.value for word in node.keywords if word.arg == "dtype")]
            written, dtype = _literal(values), _word(dtypes[0]) if dtypes else None
            if _word(function) == "array":
                return TypedArray(written, dtype)
            if 0 in written:
                return TypedArray([], dtype, tuple(written))
    raise ValueError(f"{ast.unparse(node)[:40]} is not a plain value")


def _key(node: ast.expr) -> Any:
    return tuple(map(_key, node.elts)) if isinstance(node, ast.Tuple) else _literal(node)


def _word(node: ast.expr) -> str:
    """Return float32 for each of float32, np.float32 and "float32"."""
    return ast.unparse(node).strip("'").rpartition(".")[2]
