"""Which edge the failures gather on, when ordinary inputs pass."""

from dataclasses import replace

from algorithms.probes.evidence import ProblemEvidence, Suspicion
from algorithms.probes.mends import cause_of_zero
from algorithms.probes.symptoms import wording
from algorithms.specs.groups import EXTREME, LARGE
from algorithms.specs.kind import Trait

CODES = {
    "touching-ends": (Trait.TOUCHING, Trait.ADJACENT),
    "duplicates": (Trait.DUPLICATE,),
    "nested-interval": (Trait.NESTED,),
    "negatives": (Trait.NEGATIVE,),
    "zero-value": (Trait.ZERO, Trait.POINT, Trait.CANCELLING),
    "single-element": (Trait.SINGLE, Trait.ONE_ITEM_RANGE),
    "off-by-one": (Trait.BORDER,),
    "disconnected": (Trait.DISCONNECTED,),
    "rows-and-columns": (Trait.OBLONG,),
    "one-branch": (Trait.ONE_CHILD,),
    "word-end": (Trait.PREFIX,),
}
# Where the shared words for a code claim more than the edge shows.
SYMPTOMS = {"rows-and-columns": "oblong", "one-branch": "one-child", "word-end": "prefix"}
FEWEST_FAILURES = 4


def size_edge(evidence: ProblemEvidence) -> Suspicion | None:
    failures = [trial for trial in evidence.trials if trial.failed]
    if all(Trait.EMPTY in trial.traits for trial in failures):
        return Suspicion("empty-input")
    if all(trial.traits & {Trait.EMPTY, Trait.SINGLE} for trial in failures):
        return edge_suspicion("single-element")
    return None


def large_values(evidence: ProblemEvidence) -> Suspicion | None:
    """Few inputs have large values, so what else those few have in common is chance."""
    failures = [trial for trial in evidence.trials if trial.failed]
    # The survey's inputs have no label, and never reach the bounds, where a table can run short.
    if all(t.label and t.error == "IndexError" for t in failures):
        return Suspicion("off-by-one")
    if any(trial.label not in (LARGE, EXTREME) for trial in failures):
        return None
    below_zero = all(Trait.NEGATIVE in trial.traits for trial in failures)
    code = "negatives" if below_zero else "wrong-approach"
    return Suspicion(code, wording=wording(code, "only-large"))


def value_edge(evidence: ProblemEvidence) -> Suspicion | None:
    """Choose the trait that the failures need, and of several, the one that fails most often."""
    if evidence.ordinary_failures or len(evidence.failures) < FEWEST_FAILURES:
        return None
    scores = [
        (_score(evidence, evidence.edges.intersection(traits)), code)
        for code, together in CODES.items()
        for traits in (together, *([trait] for trait in together))
    ]
    (_, strength), code = max(scores, key=lambda pair: pair[0])
    # Of two intervals with one start, one always lies inside the other.
    if code == "nested-interval" and _score(evidence, evidence.edges & {Trait.DUPLICATE})[0]:
        code = "duplicates"
    if not strength:
        return None
    if code == "zero-value" and (cause := cause_of_zero(evidence)):
        return replace(cause, shows=edge_suspicion(code).shows)
    words = wording(code, SYMPTOMS[code]) if code in SYMPTOMS else None
    return replace(edge_suspicion(code), wording=words)


def edge_suspicion(code: str) -> Suspicion:
    return Suspicion(code, lambda trial: not trial.traits.isdisjoint(CODES[code]))


def _score(evidence: ProblemEvidence, traits: frozenset[Trait]) -> tuple[bool, float]:
    having = [trial.failed for trial in evidence.short if trial.traits & traits]
    explained = sum(having) / len(evidence.failures)
    if explained < 0.5:
        return False, 0
    return explained > 0.97, explained * sum(having) / len(having)
