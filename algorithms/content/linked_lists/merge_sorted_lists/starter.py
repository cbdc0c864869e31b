from algorithms.nodes import ListNode


def merge_sorted_lists(list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
    """Return one sorted list of the nodes of both."""
    raise NotImplementedError
