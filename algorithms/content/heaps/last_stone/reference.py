from heapq import heapify_max, heappop_max, heappush_max


def last_stone(stones: list[int]) -> int:
    """Return the weight that is left after striking the two heaviest, again and again."""
    heap = list(stones)
    heapify_max(heap)
    while len(heap) > 1:
        heaviest = heappop_max(heap)
        second = heappop_max(heap)
        if heaviest > second:
            heappush_max(heap, heaviest - second)
    return heap[0] if heap else 0
