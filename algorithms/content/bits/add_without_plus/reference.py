MASK = 0xFFFFFFFF
SIGN = 0x80000000


def add_without_plus(a: int, b: int) -> int:
    """Return the sum of a and b, using only bit operations."""
    total, carry = a & MASK, b & MASK
    while carry:
        total, carry = total ^ carry, ((total & carry) << 1) & MASK
    # With the sign bit set, every bit above the 32 must become 1 too.
    return total | ~MASK if total & SIGN else total
