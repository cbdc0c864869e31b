from collections.abc import Sequence
from itertools import pairwise

from drills.earlier import merge_pair, pre_tokenize


class BPETokenizer:
    """Ids 0 to 255 are bytes, merge i makes id 256 + i, and the special tokens follow in order."""

    def __init__(self, merges: list[tuple[int, int]], special_tokens: Sequence[str] = ()) -> None:
        self.merged_id = {pair: 256 + i for i, pair in enumerate(merges)}
        self.special_id = {token: 256 + len(merges) + i for i, token in enumerate(special_tokens)}
        self.spelling = [bytes([byte]) for byte in range(256)]
        for left, right in merges:
            self.spelling.append(self.spelling[left] + self.spelling[right])
        self.spelling += [token.encode() for token in special_tokens]

    def encode(self, text: str) -> list[int]:
        """Within each piece of pre_tokenize, apply the merges in the order they were learned."""
        tokens = []
        for piece in pre_tokenize(text, list(self.special_id)):
            ids = [self.special_id[piece]] if piece in self.special_id else list(piece.encode())
            while known := [pair for pair in pairwise(ids) if pair in self.merged_id]:
                earliest = min(known, key=lambda pair: self.merged_id[pair])
                ids = merge_pair(ids, earliest, self.merged_id[earliest])
            tokens += ids
        return tokens

    def decode(self, ids: list[int]) -> str:
        """Join all the bytes, then read them as UTF-8, with U+FFFD for what is not."""
        return b"".join(self.spelling[token] for token in ids).decode(errors="replace")
