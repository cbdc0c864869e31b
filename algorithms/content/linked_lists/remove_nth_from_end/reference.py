from algorithms.nodes import ListNode


def remove_nth_from_end(head: ListNode | None, n: int) -> ListNode | None:
    """Return the list without its nth node from the end."""
    spare = ListNode(0, head)
    behind, ahead, gap = spare, head, 0
    while ahead and behind.next:
        ahead = ahead.next
        if gap < n:
            gap += 1
        else:
            behind = behind.next
    if behind.next:
        behind.next = behind.next.next
    return spare.next
