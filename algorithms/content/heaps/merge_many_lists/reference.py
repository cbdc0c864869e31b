from heapq import heapify, heappop, heappush

from algorithms.nodes import ListNode


def merge_many_lists(lists: list[ListNode | None]) -> ListNode | None:
    """Return one sorted list of the nodes of all."""
    fronts = [(node.val, number, node) for number, node in enumerate(lists) if node]
    heapify(fronts)
    spare = tail = ListNode()
    while fronts:
        _, number, node = heappop(fronts)
        tail.next = node
        tail = node
        if node.next:
            heappush(fronts, (node.next.val, number, node.next))
    return spare.next
