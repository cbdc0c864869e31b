from algorithms.nodes import ListNode


def merge_sorted_lists(list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
    """Return one sorted list of the nodes of both."""
    spare = tail = ListNode()
    while list1 and list2:
        if list1.val <= list2.val:
            tail.next = list1
            list1 = list1.next
        else:
            tail.next = list2
            list2 = list2.next
        tail = tail.next
    tail.next = list1 or list2
    return spare.next
