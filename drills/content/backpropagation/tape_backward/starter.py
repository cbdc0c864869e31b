def tape_backward(inputs: dict[str, float], tape: list[list[str]]) -> dict[str, float]:
    """The slope of the tape's last value with respect to every input and every value on it."""
    raise NotImplementedError
