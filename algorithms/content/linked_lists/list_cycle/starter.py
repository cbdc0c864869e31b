from algorithms.nodes import ListNode


def list_cycle(head: ListNode | None) -> bool:
    """Return whether following the links comes back to a node."""
    raise NotImplementedError
