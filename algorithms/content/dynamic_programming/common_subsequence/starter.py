def common_subsequence(first: str, second: str) -> int:
    """Return the length of the longest subsequence that both texts have."""
    raise NotImplementedError
