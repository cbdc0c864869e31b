"""Telling from its text whether a file is written in PyTorch. This never imports it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any
lazy import ast
lazy from importlib.util import find_spec

lazy from drills.core.solution import PASTED_SPACES

# Set in the globals of a file that is handed tensors.
TENSORS = "__tensors__"
INSTALL = (
    "This file imports torch, which dailygrad installs only on request, as it is large. In its "
    "checkout, run `uv sync --extra torch`, or `uv tool install --force '.[torch]'` if you "
    "installed the command. Or write this drill with NumPy."
)
# What PyTorch imports only when it is first needed, under a word that shows that it will be.
LATE_IMPORTS = {
    "backward": "torch.fx.experimental.symbolic_shapes",
    "autograd": "torch.fx.experimental.symbolic_shapes",
    "optim": "torch._dynamo",
}
# Keywords and methods that tensors have and arrays lack.
TENSOR_WORDS = {"dim", "keepdim", "exp", "log", "sqrt", "softmax", "unsqueeze", "masked_fill"}
TENSOR_WORDS |= {"clamp", "clone", "gather", "permute", "float", "long", "numpy", "numel", "detach"}


def is_installed() -> bool:
    return find_spec("torch") is not None


def imports_torch(source: str) -> bool:
    return bool(_torch_names(_statements(source)))


def needs_torch(source: str, function: str) -> bool:
    """A file in NumPy that only tries the import can do without it."""
    plain: list[ast.stmt] = [s for s in _statements(source) if not isinstance(s, ast.Try)]
    return bool(_torch_names(plain)) or wants_tensors(source, function)


def wants_tensors(source: str, function: str) -> bool:
    """A file that imports torch does, unless only its demo uses it and its function is NumPy's."""
    statements = _statements(source)
    if not (names := _torch_names(statements)):
        return False
    used = list(_reached(statements, function))
    words = {node.id for node in used if isinstance(node, ast.Name)}
    if words & names or "*" in names or not words & {"np", "numpy"}:
        return True
    methods = (n for n in used if isinstance(n, ast.Attribute))
    spelled = {n.attr for n in methods if ast.unparse(n.value) not in ("np", "numpy", "math")}
    return bool(TENSOR_WORDS & (spelled | {n.arg for n in used if isinstance(n, ast.keyword)}))


def modules_for(arguments: Mapping[str, Any]) -> set[str]:
    """What to import before a task's clock starts, given the sources among its arguments."""
    sources = [text for text in _texts(arguments.values()) if imports_torch(text)]
    if not sources or not is_installed():
        return set()
    late = (module for word, module in LATE_IMPORTS.items() if any(word in s for s in sources))
    return {"drills.core.tensors", *late}


def _texts(values: Iterable[Any]) -> Iterator[str]:
    for value in values:
        if isinstance(value, str):
            yield value
        elif isinstance(value, Mapping | list | tuple):
            yield from _texts(value.values() if isinstance(value, Mapping) else value)
        elif hasattr(value, "__dataclass_fields__"):
            yield from _texts(getattr(value, name) for name in value.__dataclass_fields__)


def _statements(source: str) -> list[ast.stmt]:
    """Those that run when it is graded. Most files never mention torch, and are not parsed."""
    if "torch" not in source:
        return []
    try:
        body = ast.parse(source.translate(PASTED_SPACES)).body
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return []
    return [s for s in body if not (isinstance(s, ast.If) and "__main__" in ast.unparse(s.test))]


def _torch_names(statements: list[ast.stmt]) -> set[str]:
    names = set()
    for node in (node for statement in statements for node in ast.walk(statement)):
        if isinstance(node, ast.Import):
            names |= {a.asname or "torch" for a in node.names if a.name.split(".")[0] == "torch"}
        elif isinstance(node, ast.ImportFrom) and (node.module or "").split(".")[0] == "torch":
            names |= {alias.asname or alias.name for alias in node.names}
    return names


def _reached(statements: list[ast.stmt], function: str) -> Iterator[ast.AST]:
    """The code of the function, and of the definitions that it leads to."""
    defined = {s.name: s for s in statements if isinstance(s, ast.FunctionDef | ast.ClassDef)}
    waiting = [function]
    while waiting:
        if definition := defined.pop(waiting.pop(), None):
            for node in (node for statement in definition.body for node in ast.walk(statement)):
                waiting += [node.id] if isinstance(node, ast.Name) else []
                yield node
