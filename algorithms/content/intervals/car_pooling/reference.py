from itertools import accumulate


def car_pooling(trips: list[list[int]], capacity: int) -> bool:
    """Tell whether the car can carry every trip without ever being over capacity."""
    change = [0] * (max(end for _, _, end in trips) + 1)
    for people, start, end in trips:
        change[start] += people
        change[end] -= people
    return all(on_board <= capacity for on_board in accumulate(change))
