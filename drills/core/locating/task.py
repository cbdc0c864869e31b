"""The search's entry point. It runs in the child process."""

from collections.abc import Callable, Mapping
from pathlib import Path
from time import monotonic, process_time

from drills.core.bench import open_bench
from drills.core.edits.code import Code, without_demos
from drills.core.locating.ranking import ranked
from drills.core.locating.search import Search
from drills.core.locating.study import Study
from drills.core.locating.survey import survey
from drills.core.locating.suspects import Searching, Suspect
from drills.core.tracing.tester import testing

SEARCH_CPU_S = 3.0
REPORT_EVERY_S = 0.1


def locate(
    folder: Path,
    source: str,
    seed: int,
    replay: str,
    seconds: float,
    progress: Callable[[Searching], None],
    earlier: Mapping[str, str] = {},
) -> tuple[Suspect, ...]:
    """The likeliest lines, within `seconds` on the clock. `replay` is an input that failed."""
    cpu, wall = process_time(), monotonic()
    bench = open_bench(folder, source, earlier)
    source = without_demos(bench.source)
    shown = bench.target(bench.contract.parse(replay)) if replay else None
    targets = bench.targets(seed)
    with testing(bench) as tester:
        results = survey(tester, bench.solution, targets, shown)
        if not results.failing:
            return ()
        study = Study(tester, Code(source), results)
        search = Search(tester, study.code, results)
        reported = 0.0

        def spent() -> float:
            nonlocal reported
            share = max((process_time() - cpu) / SEARCH_CPU_S, (monotonic() - wall) / seconds)
            if monotonic() > reported + REPORT_EVERY_S:
                reported = monotonic()
                progress(Searching(share, ranked(study.code, study.evidence, search.found)))
            return share

        spent()
        search.run(study.edits(), spent)
    return ranked(study.code, study.evidence, search.found)
