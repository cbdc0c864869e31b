import re
from collections.abc import Sequence

# [^\W\d_] is a letter of any script: a word character that is no digit and no underscore.
PIECE = re.compile(r" ?[^\W\d_]+| ?\S|\s")


def pre_tokenize(text: str, special_tokens: Sequence[str] = ()) -> list[str]:
    """Cut text into the pieces that no merge may cross. Joined, they give the text back.

    Special tokens are cut out first, and stay whole; of two that start at one place, the longer
    wins. In the rest, a piece is a run of letters or one other visible character (so digits
    stand singly), with the one space before it, if any. Other white space stands singly.
    """
    if not special_tokens:
        return PIECE.findall(text)
    longest_first = sorted(special_tokens, key=len, reverse=True)
    pieces: list[str] = []
    for part in re.split(f"({'|'.join(map(re.escape, longest_first))})", text):
        pieces += [part] if part in special_tokens else PIECE.findall(part)
    return pieces
