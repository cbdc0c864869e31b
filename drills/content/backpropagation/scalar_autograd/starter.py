from drills.earlier import topological_order

# topological_order(output, inputs_of) -> a list of nodes, inputs first


class Value:
    """A number that remembers how it was made."""

    def __init__(self, data: float) -> None:
        raise NotImplementedError

    def __add__(self, other: Value | float) -> Value:
        raise NotImplementedError

    def __mul__(self, other: Value | float) -> Value:
        raise NotImplementedError

    def __pow__(self, exponent: float) -> Value:
        raise NotImplementedError

    def relu(self) -> Value:
        raise NotImplementedError

    def backward(self) -> None:
        raise NotImplementedError
