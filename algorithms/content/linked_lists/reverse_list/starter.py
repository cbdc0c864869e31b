from algorithms.nodes import ListNode


def reverse_list(head: ListNode | None) -> ListNode | None:
    """Return the first node of the list turned around."""
    raise NotImplementedError
