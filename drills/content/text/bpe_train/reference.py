from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from drills.earlier import merge_pair, pre_tokenize


def bpe_train(
    text: str, num_merges: int, special_tokens: Sequence[str] = ()
) -> list[tuple[int, int]]:
    """The pairs of ids to merge, in order. Ids 0 to 255 are UTF-8 bytes; merge i makes id 256 + i.

    Pairs are counted inside the pieces of pre_tokenize, leaving out the special tokens, and at
    every place: "aaa" holds (a, a) twice. The commonest pair is merged, and of equally common
    ones the smallest, as tuples compare. Training ends early when no pair is left.
    """
    pieces = Counter(p for p in pre_tokenize(text, special_tokens) if p not in special_tokens)
    words = [(list(piece.encode()), count) for piece, count in pieces.items()]
    merges = []
    for new_id in range(256, 256 + num_merges):
        pairs: Counter[tuple[int, int]] = Counter()
        for ids, count in words:
            for pair in pairwise(ids):
                pairs[pair] += count
        if not pairs:
            break
        best = min(pairs, key=lambda pair: (-pairs[pair], pair))
        words = [(merge_pair(ids, best, new_id), count) for ids, count in words]
        merges.append(best)
    return merges
