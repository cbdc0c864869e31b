def isomorphic_strings(first: str, second: str) -> bool:
    """Tell whether a one-to-one renaming of characters turns first into second."""
    raise NotImplementedError
