from algorithms.author import Cases, Numbers

CASES = Cases(
    {"nums": Numbers(-5000, 5000, shortest=1, unique=True, rotated=True, longest=5000)},
    min,
    named={"the first example": ([8, 11, 15, 2, 5],), "the second example": ([3, 6, 9],)},
)
