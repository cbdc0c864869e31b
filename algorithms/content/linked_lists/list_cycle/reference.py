from algorithms.nodes import ListNode


def list_cycle(head: ListNode | None) -> bool:
    """Return whether following the links comes back to a node."""
    slow = fast = head
    while slow and fast and fast.next:
        slow = slow.next
        fast = fast.next.next
        if slow is fast:
            return True
    return False
