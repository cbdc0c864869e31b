def partition_labels(text: str) -> list[int]:
    """Return the lengths of the most pieces that keep each letter in one piece."""
    last = {letter: i for i, letter in enumerate(text)}
    lengths = []
    start = reach = 0
    for i, letter in enumerate(text):
        reach = max(reach, last[letter])
        if i == reach:  # no letter of this piece comes again
            lengths.append(i - start + 1)
            start = i + 1
    return lengths
