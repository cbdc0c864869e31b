from algorithms.nodes import ListNode


def reorder_list(head: ListNode) -> None:
    """Relink the list in place as first, last, second, last but one, and so on."""
    raise NotImplementedError
