def tape_backward(inputs: dict[str, float], tape: list[list[str]]) -> dict[str, float]:
    """The slope of the tape's last value with respect to every input and every value on it.

    A line of the tape is [name, left, operation, right], and the operation is "+", "-" or "*".
    """
    values = dict(inputs)
    slopes = {}
    for name, left, operation, right in tape:
        a, b = values[left], values[right]
        if operation == "+":
            values[name], slopes[name] = a + b, (1.0, 1.0)
        elif operation == "-":
            values[name], slopes[name] = a - b, (1.0, -1.0)
        else:
            values[name], slopes[name] = a * b, (b, a)

    grads = dict.fromkeys(values, 0.0)
    grads[tape[-1][0]] = 1.0
    for name, left, _, right in reversed(tape):
        left_slope, right_slope = slopes[name]
        grads[left] += left_slope * grads[name]
        grads[right] += right_slope * grads[name]
    return grads
