def car_pooling(trips: list[list[int]], capacity: int) -> bool:
    """Tell whether the car can carry every trip without ever being over capacity."""
    raise NotImplementedError
