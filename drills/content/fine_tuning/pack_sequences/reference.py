import numpy as np


def pack_sequences(
    sequences: list[list[int]], length: int, pad: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Whole sequences laid end to end in rows: their tokens, positions and attention mask.

    A sequence that does not fit starts a new row. Raises ValueError if it would fit in none.
    """
    rows: list[list[list[int]]] = [[]]
    for sequence in sequences:
        if len(sequence) > length:
            raise ValueError(f"{len(sequence)} tokens do not fit in a row of {length}")
        if sum(map(len, rows[-1])) + len(sequence) > length:
            rows.append([])
        rows[-1].append(sequence)

    tokens = np.full((len(rows), length), pad)
    positions = np.zeros_like(tokens)
    mask = np.tile(np.eye(length, dtype=bool), (len(rows), 1, 1))
    for row, members in enumerate(rows):
        start = 0
        for sequence in members:
            own = slice(start, start + len(sequence))
            tokens[row, own] = sequence
            positions[row, own] = np.arange(len(sequence))
            mask[row, own, own] = np.tri(len(sequence), dtype=bool)
            start = own.stop
    return tokens, positions, mask
