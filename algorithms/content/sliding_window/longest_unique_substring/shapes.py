from algorithms.author import PRINTABLE
from algorithms.shapes import letters

SHAPES = {
    "a few letters in no order": lambda n: (letters(n, "abcd"),),
    "eight characters over and over": lambda n: ((PRINTABLE[-8:] * n)[:n],),
}
