from algorithms.nodes import ListNode


def remove_nth_from_end(head: ListNode | None, n: int) -> ListNode | None:
    """Return the list without its nth node from the end."""
    raise NotImplementedError
