import re
from collections.abc import Sequence

LETTER = r"[^\W\d_]"  # a pattern for one letter of any script


def pre_tokenize(text: str, special_tokens: Sequence[str] = ()) -> list[str]:
    """Cut text into the pieces that no merge may cross."""
    raise NotImplementedError
