from algorithms.nodes import ListNode


def reorder_list(head: ListNode) -> None:
    """Relink the list in place as first, last, second, last but one, and so on."""
    middle, fast = head, head.next
    while middle.next and fast and fast.next:
        middle, fast = middle.next, fast.next.next
    rest = middle.next
    middle.next = None

    back = None
    while rest:
        following = rest.next
        rest.next = back
        back, rest = rest, following

    front: ListNode | None = head
    while front and back:
        next_front, next_back = front.next, back.next
        front.next = back
        back.next = next_front
        front, back = next_front, next_back
