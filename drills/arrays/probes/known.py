"""Finding a known wrong solution's fault in a solution, even beside faults of its own."""

from collections.abc import Callable
from functools import partial

from drills.arrays.cells import same_cells
from drills.arrays.evidence import Clue, DrillEvidence
from drills.arrays.trial import DrillTrial
from drills.core.exercise import KnownWrong

# Takes the learner's trial and the known solution's, on one input.
Likeness = Callable[[DrillTrial, DrillTrial], bool]


def known_fault(evidence: DrillEvidence) -> Clue | None:
    """The closest kind of match is tried first."""
    trials = [trial for trial in evidence.trials if not trial.target.error]
    trials.sort(key=lambda trial: trial.numbers_agree and not trial.error)
    knowns = evidence.bench.exercise.known_wrong

    def holds(like: Likeness, known: KnownWrong, trial: DrillTrial) -> bool:
        return like(trial, evidence.known_trial(known, trial.target))

    def shows(like: Likeness, known: KnownWrong, trial: DrillTrial) -> bool:
        """An example of a mistake must not be one that a mere convention would explain."""
        others = (other for other in knowns if other.convention and other != known)
        return holds(like, known, trial) and not any(holds(_same_numbers, o, trial) for o in others)

    def matching(always: Likeness, shown: Likeness) -> list[Clue]:
        # A convention excuses a solution only if it accounts for all of it.
        whole = always is DrillTrial.computes_as
        fair = (known for known in knowns if whole or not known.convention)
        found = (known for known in fair if all(holds(always, known, t) for t in trials))
        clues = (Clue(known.mistake, partial(shows, shown, known), known) for known in found)
        return [clue for clue in clues if any(map(clue.shows, trials))]

    if not evidence.drill.compare:
        # Results differ from one right solution to the next, so only a crash can be matched.
        only_crashes = all(trial.passed or trial.error for trial in trials)
        twin = evidence.bench.twin(trials) if only_crashes else None
        clue = twin and Clue(twin.mistake, partial(holds, _same_crash, twin), twin)
        return clue if clue and any(map(clue.shows, trials)) else None
    if twin := evidence.bench.twin(trials):
        return Clue(twin.mistake, partial(shows, DrillTrial.alike, twin), twin)
    for always, shown in (
        (DrillTrial.computes_as, _same_numbers),
        (_has_its_wrong_cells, _shows_its_wrong_cells),
    ):
        if clues := matching(always, shown):
            return clues[0]
    # These say less, so they count only where they point to one mistake.
    loose = matching(_crashes_only_as, _same_crash) if not all(t.error for t in trials) else []
    for place in () if loose else _common_places(trials):
        loose += matching(partial(_agrees_at, place), partial(_wrong_alike_at, place))
    return loose[0] if len({clue.code for clue in loose}) == 1 else None


def _gives_wrong_numbers(trial: DrillTrial) -> bool:
    return not (trial.error or trial.numbers_agree or trial.broken)


def _same_numbers(ours: DrillTrial, theirs: DrillTrial) -> bool:
    return _gives_wrong_numbers(theirs) and ours.computes_as(theirs)


def _has_its_wrong_cells(ours: DrillTrial, theirs: DrillTrial) -> bool:
    if theirs.numbers_agree:
        return True
    if ours.cells is None or theirs.cells is None:
        return ours.computes_as(theirs)
    return bool(same_cells(ours.cells, theirs.cells)[theirs.wrong_cells].all())


def _shows_its_wrong_cells(ours: DrillTrial, theirs: DrillTrial) -> bool:
    return _gives_wrong_numbers(theirs) and _has_its_wrong_cells(ours, theirs)


def _same_crash(ours: DrillTrial, theirs: DrillTrial) -> bool:
    return bool(ours.error) and str(ours.outcome.raised) == str(theirs.outcome.raised)


def _crashes_only_as(ours: DrillTrial, theirs: DrillTrial) -> bool:
    return ours.numbers_agree or _same_crash(ours, theirs)


def _common_places(trials: list[DrillTrial]) -> list[str]:
    places = trials[0].target.places if trials else {}
    return [place for place in places if all(place in trial.target.places for trial in trials)]


def _agrees_at(place: str, ours: DrillTrial, theirs: DrillTrial) -> bool:
    if ours.cells is None or theirs.cells is None:
        return False
    both_right = ~(ours.wrong_cells | theirs.wrong_cells)
    return bool((same_cells(ours.cells, theirs.cells) | both_right)[ours.target.spans[place]].all())


def _wrong_alike_at(place: str, ours: DrillTrial, theirs: DrillTrial) -> bool:
    if place not in ours.target.spans or not _agrees_at(place, ours, theirs):
        return False
    return not ours.broken and bool(ours.wrong_cells[ours.target.spans[place]].any())
