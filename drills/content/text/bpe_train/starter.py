from drills.earlier import merge_pair, pre_tokenize


def bpe_train(text: str, num_merges: int, special_tokens=()) -> list[tuple[int, int]]:
    """The pairs of ids to merge, in the order in which they are learned."""
    raise NotImplementedError
