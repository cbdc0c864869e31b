from algorithms.author import Cases, LinkedList, LinkedLists


def brute_force(lists: list[list[int]]) -> list[int]:
    return sorted(value for values in lists for value in values)


SORTED = LinkedList(low=-10_000, high=10_000, ascending=True, longest=500)

CASES = Cases(
    {"lists": LinkedLists(SORTED, longest=10_000)},
    brute_force,
    returns=LinkedList(),
    rules={
        "there may be at most 10,000 nodes in all": lambda lists: sum(map(len, lists)) <= 10_000
    },
    named={
        "the first example": ([[1, 4, 9], [], [2, 4]],),
        "the second example": ([],),
        "only an empty list": ([[]],),
    },
)
