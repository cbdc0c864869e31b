def valid_brackets(text: str) -> bool:
    """Tell whether every bracket is closed by its own kind, in the right order."""
    raise NotImplementedError
