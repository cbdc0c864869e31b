SHAPES = {
    "days that only get colder": lambda n: ([100 - 70 * day // n for day in range(n)],),
    "one warm day at the end": lambda n: ([*(99 - 69 * day // n for day in range(n - 1)), 100],),
    "days that only get warmer": lambda n: ([30 + 70 * day // n for day in range(n)],),
}
