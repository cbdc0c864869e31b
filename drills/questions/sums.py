"""An answer typed as a sum to work out, such as exp(1.5) / 7.2."""

import ast
import math
import operator
import re
import warnings

lazy from simpleeval import InvalidExpression, SimpleEval

FUNCTIONS = {
    "exp": math.exp,
    "ln": math.log,
    "log": math.log,
    "log2": math.log2,
    "log10": math.log10,
    "sqrt": math.sqrt,
    "tanh": math.tanh,
    "sin": math.sin,
    "cos": math.cos,
}
# math.pow works in floats, so 9^9^9 overflows at once.
OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
NODES = (ast.Constant, ast.Name, ast.UnaryOp, ast.BinOp, ast.Call)
# 2-3 may be a range, and a doubled sign a slip of the finger.
UNCLEAR = re.compile(r"^[\d.]+-[\d.]+$|--|[#,]")
# From the way it is written on paper to Python's.
SPELLINGS = (
    (r"\b(?:np|math)\.", ""),
    (r"\^", "**"),
    (r"(?<![a-z])[x·]", "*"),
    ("√", "sqrt "),
    ("π", "pi"),
    (r"(?<=[\d)]) ?(?=\(|(?:exp|ln|log|sqrt|pi)\b)(?<!log2)(?<!log10)", "*"),
    (r"\b(exp|ln|log|sqrt) ([\d.]+)", r"\1(\2)"),
)


def worked_out(text: str) -> float | None:
    """None if the text is no sum, or has no finite value."""
    if UNCLEAR.search(text):
        return None
    for written, python in SPELLINGS:
        text = re.sub(written, python, text)
    calculator = SimpleEval(OPERATORS, FUNCTIONS, {"e": math.e, "pi": math.pi})
    calculator.nodes = {node: calculator.nodes[node] for node in NODES}
    try:
        with warnings.catch_warnings(action="ignore"):
            value = calculator.eval(text, ast.parse(text, mode="eval").body)
        return float(value) if math.isfinite(value) else None
    except InvalidExpression, SyntaxError, ArithmeticError, ValueError, TypeError:
        return None
