"""Short programs as inputs: a list of lines, whose names are single letters."""

import re
from collections.abc import Iterator


def shorter(program: list[str]) -> Iterator[list[str]]:
    """Without one line, or without one operation, whose first input then stands in for it."""
    for place, line in enumerate(program):
        before, after = program[:place], program[place + 1 :]
        yield before + after
        if len(names := re.findall(r"\b[a-z]\b", line)) > 1:
            yield before + [re.sub(rf"\b{names[0]}\b", names[1], later) for later in after]


def numbered(program: list[str]) -> str:
    return "\n".join(f"{step}. {line}" for step, line in enumerate(program, 1))


def uses_a_value_twice(program: list[str]) -> bool:
    inputs = re.findall(r"\b[a-z]\b", " ".join(line.partition("=")[2] for line in program))
    return len(set(inputs)) < len(inputs)
