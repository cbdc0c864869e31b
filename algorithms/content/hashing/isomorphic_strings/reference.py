def isomorphic_strings(first: str, second: str) -> bool:
    """Tell whether a one-to-one renaming of characters turns first into second."""
    became: dict[str, str] = {}
    came_from: dict[str, str] = {}
    for old, new in zip(first, second, strict=True):
        if became.get(old, new) != new or came_from.get(new, old) != old:
            return False
        became[old] = new
        came_from[new] = old
    return True
