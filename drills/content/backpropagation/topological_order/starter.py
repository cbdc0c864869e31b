from collections.abc import Callable


def topological_order(output: object, inputs_of: Callable) -> list:
    """The output and every node that it depends on, once each, and each after all its inputs."""
    raise NotImplementedError
