"""The settings of a tracked command: how they reach it, and the table of a sweep over them."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from app.study.notebook.listing import differing_settings
from app.study.notebook.outcomes import by_interest
from app.study.notebook.runs import Recording
from app.study.notebook.typed_numbers import NumberReader
from drills.core.errors import Refused
from drills.experiments.table import Cell, Row, Table, Value

MOST_RUNS = 50
MOST_SERIES = 4
NAME = re.compile(r"[^\W\d][\w.-]*")
# Commas part values in 0.1,0.01 and in adam,sgd, but not in a sentence or in [64,64].
LIST = re.compile(r"[^\s,()\[\]{}'\"]+(,[^\s,()\[\]{}'\"]+)+|[-+.\de]+(, *[-+.\de]+)+")


def combinations(pairs: Iterable[str]) -> list[dict[str, str]]:
    """Every combination of the values in NAME=VALUE pairs, in the order given."""
    typed: dict[str, list[str]] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not (equals and NAME.fullmatch(name := name.strip().lstrip("-"))):
            raise Refused(f'Write "{pair[:40]}" as NAME=VALUE, such as lr=0.01.')
        typed.setdefault(name, []).append(value)
    values = {
        name: [one.strip() for one in some[0].split(",")]
        if len(some) == 1 and LIST.fullmatch(some[0])
        else some
        for name, some in typed.items()
    }
    if (count := math.prod(map(len, values.values()))) > MOST_RUNS:
        raise Refused(f"That makes {count:,} runs, more than the limit of {MOST_RUNS}.")
    return [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]


def filled_in(command: Sequence[str], settings: Mapping[str, str]) -> list[str]:
    """Put each setting where its {name} stands. A value stays inside its argument, whatever it
    holds, and other braces are left alone."""
    return [
        re.sub(r"(?<!\$)\{([^{}]+)\}", lambda found: settings.get(found[1], found[0]), word)
        for word in command
    ]


def side_by_side(done: Sequence[Recording], title: str) -> Recording:
    """A row for each run, with how its series ended."""
    swept, *others = differing_settings(done) or list(done[0].settings)
    names = by_interest(list(dict.fromkeys(name for run in done for name in run.outcomes)))
    columns: dict[str, list[Value]] = {name: _values(done, name) for name in others}
    for name in names[:MOST_SERIES]:
        ends = [run.outcomes.get(name) for run in done]
        last = [end and end.last for end in ends]
        best = [end and end.best for end in ends]
        columns[f"{name} (last)" if name in (swept, *others) else name] = list(last)
        if name == names[0] and any(one is not None for one in best) and best != last:
            columns[f"best {name}"] = list(best)
    if any(run.exit_status for run in done):
        columns["exit status"] = [str(run.exit_status) for run in done]
    columns["run"] = [run.reference for run in done]
    inputs = _values(done, swept)
    rows = tuple(
        Row(value, {name: Cell(column[index]) for name, column in columns.items()})
        for index, value in enumerate(inputs)
    )
    sizes = [value for value in inputs if isinstance(value, int | float) and value > 0]
    log_x = len(sizes) == len(inputs) and max(sizes) >= 50 * min(sizes)
    return Recording(
        title=f"{title}: {', '.join([swept, *others])} side by side",
        hypothesis=done[0].hypothesis,
        settings={k: v for k, v in done[0].settings.items() if k not in (swept, *others)},
        table=Table(swept, tuple(columns), rows, log_x=log_x),
    )


def _values(done: Sequence[Recording], name: str) -> list[Value]:
    texts = [run.settings[name] for run in done]
    return list(map(NumberReader(texts).read, texts))
