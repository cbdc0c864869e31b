"""JSON that keeps nan and inf, and text as it is searched."""

import json
import math
import unicodedata
from typing import Any

FLOAT_KEY = "$float"


def to_json(value: Any) -> str:
    """Valid JSON has no nan or inf, so write them as {"$float": "nan"}."""
    text = json.dumps(_tagged(value), ensure_ascii=False, allow_nan=False)
    return text.encode(errors="replace").decode()  # SQLite refuses half a surrogate pair


def from_json(text: str) -> Any:
    return json.loads(text, object_hook=_untagged)


def searchable(*texts: object) -> str:
    """Fold case and composition, so that a query matches however its letters were typed."""
    return unicodedata.normalize("NFKC", "\n".join(map(str, texts))).casefold()


def _tagged(value: Any) -> Any:
    if isinstance(value, float) and not math.isfinite(value):
        return {FLOAT_KEY: str(value)}
    if isinstance(value, dict):
        return {key: _tagged(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_tagged(item) for item in value]
    return value


def _untagged(table: dict[str, Any]) -> Any:
    if len(table) == 1 and table.get(FLOAT_KEY) in ("nan", "inf", "-inf"):
        return float(table[FLOAT_KEY])
    return table
