from collections.abc import Sequence

from drills.earlier import merge_pair, pre_tokenize


class BPETokenizer:
    def __init__(self, merges: list[tuple[int, int]], special_tokens: Sequence[str] = ()) -> None:
        self.merges = merges
        self.special_tokens = list(special_tokens)
        # spelling[id] is the bytes that the id stands for.
        self.spelling = [bytes([byte]) for byte in range(256)]
        for left, right in merges:
            self.spelling.append(self.spelling[left] + self.spelling[right])
        self.spelling += [token.encode() for token in special_tokens]

    def encode(self, text: str) -> list[int]:
        raise NotImplementedError

    def decode(self, ids: list[int]) -> str:
        raise NotImplementedError
