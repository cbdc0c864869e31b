def valid_brackets(text: str) -> bool:
    """Tell whether every bracket is closed by its own kind, in the right order."""
    opener_of = {")": "(", "]": "[", "}": "{"}
    still_open = []
    for bracket in text:
        if bracket not in opener_of:
            still_open.append(bracket)
        elif not still_open or still_open.pop() != opener_of[bracket]:
            return False
    return not still_open
