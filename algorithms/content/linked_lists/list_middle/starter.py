from algorithms.nodes import ListNode


def list_middle(head: ListNode | None) -> ListNode | None:
    """Return the middle node, or the second of the two middle nodes."""
    raise NotImplementedError
