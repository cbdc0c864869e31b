from drills.earlier import topological_order


class Value:
    """A number that remembers how it was made: by +, *, ** with a plain exponent, or relu().

    Either side of + and * may be a plain number. `data` is the number and `grad` starts at 0.
    """

    def __init__(self, data: float, inputs: tuple[tuple[Value, float], ...] = ()) -> None:
        self.data = data
        self.grad = 0.0
        self.inputs = inputs  # each input, with the slope of this value with respect to it

    def __add__(self, other: Value | float) -> Value:
        other = other if isinstance(other, Value) else Value(other)
        return Value(self.data + other.data, ((self, 1.0), (other, 1.0)))

    def __mul__(self, other: Value | float) -> Value:
        other = other if isinstance(other, Value) else Value(other)
        return Value(self.data * other.data, ((self, other.data), (other, self.data)))

    __radd__ = __add__
    __rmul__ = __mul__

    def __pow__(self, exponent: float) -> Value:
        return Value(self.data**exponent, ((self, exponent * self.data ** (exponent - 1)),))

    def relu(self) -> Value:
        """The slope at 0 is 0."""
        return Value(max(self.data, 0.0), ((self, float(self.data > 0)),))

    def backward(self) -> None:
        """Set `grad` on this value and all that it depends on, replacing any earlier gradient."""
        order = topological_order(self, lambda node: [source for source, _ in node.inputs])
        for node in order:
            node.grad = 0.0
        self.grad = 1.0
        for node in reversed(order):
            for source, slope in node.inputs:
                source.grad += slope * node.grad
