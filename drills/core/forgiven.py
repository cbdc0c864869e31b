"""The grader forgives a list, float64 or a spare leading axis. Later drills must not see them."""

import ast
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any

lazy import numpy as np

ARRAY = "np.ndarray"
# Under the names that the references give them.
DICTS_OF_ARRAYS = ("Params", "Arrays", "dict[str, np.ndarray]")


def in_reference_form(function: Callable[..., Any], name: str, reference: str) -> Any:
    """Make a passed function return the types that its reference is annotated to."""
    if not (returns := _return_annotation(name, reference)):
        return function
    convert, is_one_array = _converter(returns), ast.unparse(returns) == ARRAY

    @wraps(function)
    def tidied(*arguments: Any, **named: Any) -> Any:
        result = convert(function(*arguments, **named))
        return _like_inputs(result, [*arguments, *named.values()]) if is_one_array else result

    return tidied


@lru_cache(maxsize=256)
def _return_annotation(name: str, reference: str) -> ast.expr | None:
    functions = (one for one in ast.parse(reference).body if isinstance(one, ast.FunctionDef))
    return next((function.returns for function in functions if function.name == name), None)


def _converter(annotation: ast.expr) -> Callable[[Any], Any]:
    """A value that is nothing like its annotation is left as it is, to fail where it is used."""
    match annotation:
        case _ if ast.unparse(annotation) == ARRAY:
            return _array
        case _ if ast.unparse(annotation) in DICTS_OF_ARRAYS:
            return lambda v: {k: _array(a) for k, a in v.items()} if isinstance(v, dict) else v
        case ast.Name("float" | "int"):
            return lambda v: v.item() if isinstance(v, np.ndarray) and v.size == 1 else v
        case ast.Subscript(ast.Name("list"), item):
            each = _converter(item)
            return lambda v: list(map(each, v)) if _is_sequence(v) else v
        case ast.Subscript(ast.Name("tuple"), ast.Tuple(items)):
            parts = list(map(_converter, items))
            return lambda v: (
                tuple(part(one) for part, one in zip(parts, v, strict=True))
                if _is_sequence(v) and len(v) == len(parts)
                else v
            )
    return lambda v: v


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim > 0)


def _array(value: Any) -> Any:
    return np.asarray(value) if isinstance(value, list | tuple) else value


def _like_inputs(result: Any, arguments: list[Any]) -> Any:
    floats = [one for one in arguments if isinstance(one, np.ndarray) and one.dtype.kind == "f"]
    if not (floats and isinstance(result, np.ndarray) and result.dtype.kind == "f"):
        return result
    if floats[0] is arguments[0] and result.ndim <= 3 and result.shape == (1, *floats[0].shape):
        result = result[0]
    return result.astype(np.result_type(*floats), copy=False)
