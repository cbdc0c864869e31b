from algorithms.author import Cases, LinkedList


def brute_force(first: list[int], second: list[int]) -> list[int]:
    return sorted(first + second)


SORTED = LinkedList(low=-100, high=100, ascending=True, longest=50)

CASES = Cases(
    {"list1": SORTED, "list2": SORTED},
    brute_force,
    returns=LinkedList(),
    named={"the first example": ([1, 4, 9], [2, 4]), "the second example": ([], [3])},
)
