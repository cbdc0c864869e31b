"""The grader forgives a list, float64 or a spare leading axis. Later drills must not see them."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

lazy import numpy as np


def in_reference_form(function: Callable[..., Any], name: str, reference: str) -> Any:
    """Make a passed function return what its reference is annotated to: one array, or a float."""
    returns = re.search(rf"^def {name}\(.*?\)(?: -> (.+?))?:$", reference, re.MULTILINE | re.DOTALL)
    if not returns or returns[1] not in ("np.ndarray", "float"):
        return function
    is_number = returns[1] == "float"

    @wraps(function)
    def tidied(*arguments: Any, **named: Any) -> Any:
        result = function(*arguments, **named)
        if isinstance(result, list | tuple | np.ndarray):
            result = np.asarray(result)
            if is_number:
                return result.item() if result.size == 1 else result
            return _like_inputs(result, [*arguments, *named.values()])
        return result

    return tidied


def _like_inputs(result: np.ndarray, arguments: list[Any]) -> np.ndarray:
    floats = [one for one in arguments if isinstance(one, np.ndarray) and one.dtype.kind == "f"]
    if not floats or result.dtype.kind != "f":
        return result
    if floats[0] is arguments[0] and result.ndim <= 3 and result.shape == (1, *floats[0].shape):
        result = result[0]
    return result.astype(np.result_type(*floats), copy=False)
