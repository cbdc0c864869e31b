from algorithms.nodes import ListNode


def list_middle(head: ListNode | None) -> ListNode | None:
    """Return the middle node, or the second of the two middle nodes."""
    slow = fast = head
    while slow and fast and fast.next:
        slow = slow.next
        fast = fast.next.next
    return slow
