def best_split(bits: str) -> int:
    """Return the most zeros left of a cut plus ones right of it."""
    raise NotImplementedError
