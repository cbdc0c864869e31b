def warmer_days(temperatures: list[int]) -> list[int]:
    """Return each day's wait for a warmer one, or 0 if none comes."""
    waits = [0] * len(temperatures)
    waiting: list[int] = []
    for today, reading in enumerate(temperatures):
        while waiting and temperatures[waiting[-1]] < reading:
            day = waiting.pop()
            waits[day] = today - day
        waiting.append(today)
    return waits
