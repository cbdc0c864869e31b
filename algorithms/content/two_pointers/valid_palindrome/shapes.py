from algorithms.shapes import letters

SHAPES = {
    "a long palindrome": lambda n: (letters(n // 2) + letters(n // 2)[::-1].upper(),),
    "a palindrome with punctuation": lambda n: ("a," * (n // 2),),
}
