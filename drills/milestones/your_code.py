"""The learner's files in a run: which take part, whether they changed, and where one fails."""

import ast
import hashlib
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
lazy import cProfile

from drills.core.clock import Overtime
from drills.core.crashes import EXPLAINED
from drills.core.earlier import Earlier, requirements
from drills.core.solution import LONGEST_MESSAGE, PASTED_SPACES

CLASSES = {"tensor-autograd": "Tensor", "bpe-tokenizer": "BPETokenizer", "checkpoint": "Checkpoint"}
YOUR_FILE = "<your "
# A file is called slow when it takes this share of a step.
SLOW_SHARE = 0.3


def with_requirements(drills: Iterable[str]) -> list[str]:
    """Each drill after the ones that it calls."""
    return list(dict.fromkeys(one for drill in drills for one in (*requirements(drill), drill)))


def load(kit: Earlier, drills: Iterable[str]) -> None:
    for drill in drills:
        kit.get(CLASSES.get(drill) or drill.replace("-", "_"))


def digests(drills: tuple[str, ...], sources: Mapping[str, str]) -> dict[str, str]:
    """Of the learner's files that these drills may call. Comments and layout do not count."""
    if not sources:
        return {}
    load(kit := Earlier(sources), drills)
    names = sources.keys() & {*kit.yours, *with_requirements(drills)}
    trees = {name: ast.dump(ast.parse(sources[name].translate(PASTED_SPACES))) for name in names}
    return {name: hashlib.sha256(tree.encode()).hexdigest() for name, tree in trees.items()}


def blame(error: BaseException, sources: Mapping[str, str]) -> str | None:
    """Name the last line of the learner's that the error came through, if there is one."""
    places = [
        (drill, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if (drill := _drill_of(frame.f_code.co_filename)) in sources
    ]
    if not places:
        return None
    drill, line = places[-1]
    code = "".join(sources[drill].split("\n")[line - 1 : line]).strip()
    return (
        f"Your {drill} stopped the run at line {line} of {file_of(drill)}: {code}\n"
        f"{described(error)}\n"
        f"That is the version that last passed. Mend it, pass {drill} again, and run this again."
    )


def described(error: BaseException) -> str:
    if isinstance(error, Overtime):
        return "It was still running after minutes without finishing one step."
    return f"{type(error).__name__}: {EXPLAINED.get(type(error)) or str(error)[:LONGEST_MESSAGE]}"


def slowest(work: Callable[[], None]) -> str:
    """Do the work, and name the learner's drill that takes much of its time, if one does."""
    profile = cProfile.Profile(builtins=False)
    profile.runcall(work)
    profile.create_stats()
    seconds: dict[str, float] = defaultdict(float)
    for (file, _, _), (_, _, own, _, callers) in profile.stats.items():
        seconds[_drill_of(file)] += own
        # NumPy's own Python counts against whoever called it.
        for (caller, _, _), (*_, with_callees) in callers.items():
            if "numpy" in file and _drill_of(caller):
                seconds[_drill_of(caller)] += with_callees
                seconds[""] -= with_callees
    drill = max(filter(None, seconds), key=seconds.__getitem__, default="")
    return drill if seconds[drill] > SLOW_SHARE * sum(seconds.values()) else ""


def file_of(drill: str) -> str:
    return f"{drill.replace('-', '_')}.py"


def _drill_of(file_name: str) -> str:
    return file_name[len(YOUR_FILE) : -1] if file_name.startswith(YOUR_FILE) else ""
