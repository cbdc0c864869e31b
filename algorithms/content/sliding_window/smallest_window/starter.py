def smallest_window(text: str, wanted: str) -> str:
    """Return a shortest run of the text that holds all the wanted letters, or ""."""
    raise NotImplementedError
