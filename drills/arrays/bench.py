"""Where a drill's solution is called: on copies, with warnings recorded, and with its checks."""

import inspect
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from drills.arrays import display, inputs
from drills.arrays.cells import arrays_in, as_floats, as_numbers, intact
from drills.arrays.crashes import explain
from drills.arrays.diagnose import diagnose
from drills.arrays.drill import Drill
from drills.arrays.evidence import DrillEvidence
from drills.arrays.probes.confined import confined
from drills.arrays.torch_words import explain_in_torch, in_torch_words
from drills.arrays.trial import DrillTarget, DrillTrial
from drills.core import pytorch
from drills.core.bench import Bench
from drills.core.earlier import CONTENT
from drills.core.errors import BrokenContent, Refused
from drills.core.exercise import MANIFEST, Exercise, read_vocabulary
from drills.core.observation import leaves
from drills.core.report import status
from drills.core.solution import (
    CALL_LIMIT_S,
    Function,
    Outcome,
    Solution,
    drill_names,
    load_module,
    load_solution,
)
from drills.core.spec import Arguments
from drills.core.trial import REPLAYED, Diagnosis, Group, Target
from drills.core.verdict import AGREES, Example, Finding, Halt, Verdict
lazy from drills.arrays import tensor_watch
lazy from drills.arrays.probes import mends
lazy from drills.core import tensors

VOCABULARY = CONTENT.parent / "mistakes.toml"
NUMPY_DEFAULTS: dict[str, Any] = {"all": "warn", "under": "ignore"}
LARGEST_TYPED = 10_000
WRAPPED = "A (C,) input came back as (1, C). That passes here, but most callers expect (C,)."
ALSO_RIGHT = "Your result is not the reference's, but the statement allows it."


class DrillBench(Bench[Drill, DrillTrial]):
    def __init__(self, exercise: Exercise, source: str, earlier: Mapping[str, str] = {}) -> None:
        # A file's np.seterr applies to its own calls, and to none of the grader's.
        self._errors: dict[int, dict[str, Any]] = {}
        self._in_torch: dict[int, Solution] = {}
        self.in_torch = pytorch.wants_tensors(source, exercise.function)
        super().__init__(exercise, source, earlier)

    def load_contract(self) -> Drill:
        path = self.exercise.folder / "cases.py"
        drill = getattr(load_module(path), "DRILL", None)
        if not isinstance(drill, Drill):
            raise BrokenContent(f"{path}: set DRILL = Drill(...), from drills.author.")
        if tuple(drill.parameters) != self.exercise.parameters:
            names = ", ".join(self.exercise.parameters)
            raise BrokenContent(f"{path}: name the parameters {names}, as {MANIFEST} does.")
        if not (drill.compare or drill.checks):
            raise BrokenContent(f"{path}: with compare=False, give `checks`.")
        return drill

    def load(self, source: str) -> Solution:
        if pytorch.needs_torch(source, self.exercise.function) and not pytorch.is_installed():
            raise Halt(Verdict("error", pytorch.INSTALL))
        if in_torch := pytorch.wants_tensors(source, self.exercise.function):
            tensors.prepare()
        given = drill_names() | {pytorch.TENSORS: in_torch}
        with np.errstate(**NUMPY_DEFAULTS), warnings.catch_warnings(), self.earlier.in_use():
            solution = load_solution(source, self.exercise.function, given=given)
            self._errors[id(solution)] = dict(np.geterr())
        if in_torch:
            self._in_torch[id(solution)] = solution
            solution.function = tensors.given_arrays(solution.function)
        return solution

    @cached_property
    def _reference(self) -> Function:
        function, drill = self.reference.function, self.contract
        try:
            if not (drill.script or drill.has_calls):
                inspect.signature(function).bind(*self.exercise.parameters)
        except TypeError:
            path = self.exercise.folder / "reference.py"
            raise BrokenContent(f"{path}: take the parameters that {MANIFEST} lists.") from None
        return function

    def groups(self, seed: int, replays: Sequence[str] = ()) -> Iterator[Group]:
        drill, path = self.contract, self.exercise.folder / "cases.py"
        yield from self.fixed("named", lambda: inputs.named_groups(drill, path))
        yield from self.fixed("shapes", lambda: [Group(inputs.standard_cases(drill))])
        yield Group(self.replayed(replays))
        yield Group(inputs.random_cases(drill, seed))
        yield from self.fixed("long", lambda: [Group(inputs.long_cases(drill, path))])

    def sample(self, seed: int, count: int) -> Iterator[Arguments]:
        return inputs.sample(self.contract, seed, count)

    def answer(self, arguments: Arguments, by_reference: bool = False) -> Any:
        drill = self.contract
        built = drill.build(drill.exact(arguments))
        if drill.expected and not by_reference:
            true = drill.named(drill.expected(*built))
        else:
            true = drill.perform(self._reference, built)
        parts = true if isinstance(true, tuple) else (true,)
        if drill.is_formula and all(as_numbers(part, 1) for part in parts):
            return tuple(map(np.asarray, parts))
        return self.comparable(drill.observe(true))

    @np.errstate(all="ignore")  # nan and inf are everyday results here
    def target(
        self, arguments: Arguments, label: str = "", by_reference: bool = False
    ) -> DrillTarget:
        drill = self.contract
        required = drill.raises or ()
        try:
            expected = self.answer(arguments, by_reference)
        except required:
            assert drill.raises
            return DrillTarget(drill, label, arguments, (), drill.raises.__name__)
        dtypes = {}
        if drill.keeps_dtype:
            typed = expected
            if drill.expected or any(a.dtype == np.float32 for a in arrays_in(arguments)):
                typed = drill.observe(drill.perform(self._reference, drill.build(arguments)))
            dtypes = {at: leaf.dtype for at, leaf in leaves(typed) if isinstance(leaf, np.ndarray)}
        return DrillTarget(drill, label, arguments, expected, dtypes=dtypes)

    def run(
        self, target: Target, on: Solution | None = None, limit: float = CALL_LIMIT_S
    ) -> DrillTrial:
        assert isinstance(target, DrillTarget)
        drill, solution = self.contract, on or self.solution
        arguments = target.arguments
        if in_torch := id(solution) in self._in_torch:
            arguments = as_floats(arguments, drill.exact(arguments))
        built = drill.build(arguments)
        attempt = partial(solution.attempt, label=target.label, shown=target.text, limit=limit)

        def call() -> Any:
            with tensor_watch.Warned() if in_torch and not on else nullcontext():
                result = drill.perform(solution.function, built)
            return result if target.is_formula else drill.observe(result)

        errors = self._errors.get(id(solution), NUMPY_DEFAULTS)
        broken: tuple[str, ...] = ()
        with np.errstate(**errors), warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            outcome: Outcome = attempt(call)
            for code, check in () if outcome.raised else drill.checks.items():
                checked = attempt(partial(check, solution.function, *drill.build(arguments)))
                if checked.raised and (checked.raised.line or checked.hung):
                    outcome = checked
                elif checked.raised:  # in the check's own code, on a result of another form
                    broken = "", f"The result is not of the form asked for ({checked.raised})."
                elif checked.value:
                    broken = code, checked.value
                else:
                    continue
                break
        if in_torch:  # a change of dtype on the way in is not the solution's doing
            left = zip(target.arguments, arguments, built, strict=True)
            built = tuple(given if intact(sent, after) else after for given, sent, after in left)
        warned = (str(item.message) for item in caught if item.category is RuntimeWarning)
        trial = DrillTrial(
            target, outcome, outcome.value, built, tuple(dict.fromkeys(warned)), broken
        )
        if trial.wrapped and solution is self.solution and WRAPPED not in self.notes:
            self.notes.append(WRAPPED)
        return trial

    @np.errstate(all="ignore")
    def diagnose(self, trials: Sequence[DrillTrial]) -> Diagnosis[DrillTrial]:
        # Resting the diagnosis on the fixed inputs, where they suffice, keeps the seed out of it.
        fixed = [t for t in trials if t.target.label not in (inputs.RANDOM, inputs.LONG, REPLAYED)]
        evidence = DrillEvidence(self, list(trials) if all(t.passed for t in fixed) else fixed)
        clues, witness = diagnose(evidence)
        findings = []
        for clue in clues:
            own, usual = clue.known, self.exercise.finding(clue.code, VOCABULARY)
            worded = own and own.title and own.advice and Finding(clue.code, own.title, own.advice)
            findings.append(worded or usual)
        if not clues and (slip := mends.one_slip(self, trials, VOCABULARY)):
            findings.append(slip)
        extent = None if findings else confined(trials)
        if extent:
            findings.append(read_vocabulary(VOCABULARY)[extent[0]])
        if self.in_torch:
            findings = list(map(in_torch_words, findings))
        known = clues[0].known if clues else None
        # The summary gives way to a name, and what a check measured must still be seen.
        measured = (
            findings and (witness.broken_check or witness.mistyped) and not witness.difference
        )
        notes: tuple[str, ...] = (self.summary(witness),) if measured else ()
        notes += extent[1:] if extent else ()
        return Diagnosis(
            tuple(findings), witness, notes, known if known and known.convention else None
        )

    @np.errstate(all="ignore")
    def summary(self, trial: DrillTrial) -> str:
        return display.summary(trial)

    @np.errstate(all="ignore")
    def example(self, trial: DrillTrial) -> Example:
        return display.example(trial)

    def notes_on(self, trial: DrillTrial) -> Iterable[str]:
        if trial.warned:
            opening = "PyTorch passed over this in silence" if self.in_torch else "NumPy warned"
            yield f"{opening} on this call: {'; '.join(trial.warned[:3])}."
        if trial.outcome.raised and not trial.right:
            yield from (explain_in_torch if self.in_torch else explain)(trial.outcome.raised)

    def typed(self, text: str) -> Arguments:
        declared = inspect.signature(self._reference).parameters.values()
        defaults = {one.name: one.default for one in declared if one.default is not one.empty}
        arguments = self.contract.parse(text, defaults)
        if any(array.size > LARGEST_TYPED for array in arrays_in(arguments)):
            raise Refused(f"An array may hold at most {LARGEST_TYPED:,} numbers.")
        return arguments

    @np.errstate(all="ignore")
    def own_input(self, text: str) -> Verdict:
        drill, arguments = self.contract, self.typed(text)
        trial = self.run(self.target(arguments, "your input"))
        shown = self.target(arguments, by_reference=True)
        example = display.example(trial, shown)
        notes = (*self.solution.notes, *self.notes, *self.notes_on(trial))
        if not trial.passed:
            return Verdict(status(trial), display.summary(trial), example=example, notes=notes)
        # A guard, a tie or a random draw can be right without being the reference's numbers.
        strict = replace(drill, guard=None, accept=None, compare=True)
        same = replace(trial, target=replace(shown, contract=strict)).right
        return Verdict("pass", AGREES if same else ALSO_RIGHT, example=example, notes=notes)
