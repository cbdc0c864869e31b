"""The trace's entry point. It runs in the child process."""

from collections.abc import Mapping
from pathlib import Path

from drills.core.bench import open_bench
from drills.core.edits.code import Code
from drills.core.tracing.trace import Trace
from drills.core.tracing.tracer import Tracer
from drills.core.tracing.watched import Watched, Watcher, watching


def trace(folder: Path, source: str, text: str, earlier: Mapping[str, str] = {}) -> Trace:
    """Run the solution on the arguments in `text`, and record its lines."""
    bench = open_bench(folder, source, earlier)
    built = bench.contract.build(bench.typed(text))
    watched = Watched(Code(bench.source), parts=False)
    with watching(Watcher()):
        solution = bench.load(watched.source)
    with watching(Tracer(watched)) as tracer:
        solution.attempt(lambda: bench.contract.perform(solution.function, built))
    return tracer.trace()
