from string import ascii_lowercase

from algorithms.shapes import mixed

SHAPES = {
    "a few long blocks of one letter": lambda n: ("".join("abcd"[4 * i // n] for i in range(n)),),
    "letters in no order": lambda n: ("".join(ascii_lowercase[i] for i in mixed(n, 0, 25)),),
    "a chain of overlapping letters": lambda n: (
        "".join("abacbdcd"[8 * i // n] for i in range(n)),
    ),
    "one letter throughout": lambda n: ("a" * n,),
}
