from algorithms.nodes import ListNode


def merge_many_lists(lists: list[ListNode | None]) -> ListNode | None:
    """Return one sorted list of the nodes of all."""
    raise NotImplementedError
