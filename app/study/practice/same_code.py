"""Whether two solutions are the same code, comments and layout aside."""

import ast
import warnings
from functools import lru_cache


def is_same_code(first: str, second: str) -> bool:
    return first == second or _structure(first) == _structure(second)


@lru_cache(maxsize=128)
def _structure(source: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.dump(ast.parse(source))
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return source
