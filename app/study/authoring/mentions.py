"""The steps that a lesson suggests: what it is about, and not what it mentions in passing."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from app.study.authoring.leetcode import TITLE, Reference, references
from app.study.authoring.names import KnownNames, squeezed
from app.study.authoring.posts.passages import ENOUGH, EXPERIMENT, Passage, Section, passages
from app.study.catalog import Catalog
from app.study.plan.days import MOST_STEPS, Step, as_choice
from app.study.plan.step_kinds import StepKind
from app.study.text import slug

ORDER = (StepKind.DRILL, StepKind.EXPERIMENT, StepKind.TODO, StepKind.PROBLEM)
WEB_ADDRESS = re.compile(r"https?://[!-(*-~]+")
# In a note of a few lines, every name is meant.
LONGEST_NOTE = 300
# In a long lesson, three sentences may still be an aside.
SHARE_OF_SENTENCES = 0.08
OR = re.compile(r"(?:[^\w(]|\([^()]*\))*(?:or|또는|혹은|아니면|이?나)(?: else)?\W*", re.I)
SOLVE = re.compile(r"\bsolv|\bproblem|leet ?code|풀[어었기이자고]|문제", re.I)
# Where a problem's title stands: at the start of a line, or after a colon, a verb or a joiner.
PROBLEM_TITLE = re.compile(
    r"(?:^|[:,;.] |\b(?:[Ss]olved?|[Tt]ry|[Dd]o|or|and|then|either|또는) )[*_\"“\[]*"
    + r"(?!(?:Solved?|Try|Do|Then|Either|Finish) )"
    + TITLE
    + r"(?![A-Za-z]| [a-z]{4}|[*_]*:)"
)
NO_TITLE = re.compile(
    r"problems?\b|algorithms?\b|complexity|approach|solution|today|\bday\b|big.o|hash ?(?:map|set)"
    r"|two.pointers?$|sliding window$|dynamic programming|brute force|^(?:easy|medium|hard)\b",
    re.I,
)


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    step: Step
    weight: float


def proposed_steps(catalog: Catalog, title: str, lesson: str) -> tuple[Step, ...]:
    """In the order of a day, and within one kind in the order of the text."""
    title, lesson = (unicodedata.normalize("NFKC", text) for text in (title, lesson))
    names = KnownNames(catalog)
    parts = list(passages(title, lesson))
    cited = _CitedProblems(names, references(f"{title}\n\n{lesson}"))
    is_note = len(lesson) <= LONGEST_NOTE and not any(part.is_heading for part in parts[1:])
    weights: Counter[Step] = Counter()
    headed: set[Step] = set()
    choices: list[list[Step]] = []
    for part in parts:
        found = sorted(_mentions(part, names, cited, is_note), key=lambda one: one.start)
        weights.update({one.step: one.weight for one in found})
        headed.update(one.step for one in found if one.weight >= ENOUGH)
        choices += _choices(part.text, found)
    least = max(ENOUGH, SHARE_OF_SENTENCES * len(parts))
    steps = [step for step, weight in weights.items() if step in headed or weight >= least]
    if not any(step.kind is StepKind.EXPERIMENT for step in steps):
        steps += _own_experiment(parts)
    steps = list({(step.kind, slug(step.id)): step for step in steps}.values())
    steps.sort(key=lambda step: ORDER.index(step.kind if step.kind in ORDER else StepKind.PROBLEM))
    return tuple(_with_choices(steps[: MOST_STEPS - 1], choices))


def _mentions(
    part: Passage, names: KnownNames, cited: _CitedProblems, is_note: bool
) -> Iterator[Mention]:
    rest = WEB_ADDRESS.sub(lambda address: "\0" * len(address[0]), part.text)
    # "LeetCode 252. Meeting Rooms" is settled by its number, whatever its title resembles.
    for one in references(part.text):
        yield Mention(one.start, one.end, cited.step(one), ENOUGH)
        rest = _blanked(rest, one.start, one.end)
    is_about_problems = part.section is Section.PROBLEMS
    titles = [one for one in PROBLEM_TITLE.finditer(rest) if is_about_problems]
    taken = []
    for match, step in names.found_in(rest):
        # "Binary Search Tree Iterator" is not "Binary Search".
        if not any(_is_part_of(match, one) for one in titles):
            taken.append(match)
            is_everyday = squeezed(match[0]) in names.everyday
            weight = ENOUGH if is_note else _weight(part, match[0], step, is_everyday)
            yield Mention(match.start(), match.end(), step, weight)
    for title in titles:
        start, end = title.span("title")
        if any(one.start() < end and start < one.end() for one in taken):
            continue
        if " " in title["title"] and not NO_TITLE.search(title["title"]):
            yield Mention(start, end, cited.step(Reference(0, 0, title=title["title"])), ENOUGH)


def _is_part_of(name: re.Match[str], title: re.Match[str]) -> bool:
    start, end = title.span("title")
    is_inside = start <= name.start() and name.end() <= end and name[0] != title["title"]
    return is_inside and not re.search(r" (?:and|or|-) ", title["title"])


def _weight(part: Passage, spelt: str, step: Step, is_everyday: bool) -> float:
    if step.kind is StepKind.PROBLEM:
        is_title = spelt[0].isupper() and spelt.split()[-1][0].isupper() and " " in spelt
        is_set = part.section is Section.PROBLEMS or SOLVE.search(part.text)
        if is_set and (is_title or part.is_heading or not spelt.isascii() or spelt[0].isupper()):
            return ENOUGH
        if is_title and part.section is not Section.CLOSING:
            return ENOUGH
    is_experiment = part.section is Section.EXPERIMENT or EXPERIMENT.search(part.text)
    if step.kind is StepKind.EXPERIMENT and is_experiment and not is_everyday:
        return part.weight * 2
    return 0 if is_everyday and not part.is_heading else part.weight


def _own_experiment(parts: list[Passage]) -> list[Step]:
    """An experiment that we lack is the learner's to run."""
    for part in parts:
        if part.is_heading and part.section is Section.EXPERIMENT:
            return [Step(StepKind.TODO, re.sub(r"^[\d.) ]+|[\\*`]", "", part.text))]
    return []


def _choices(text: str, found: list[Mention]) -> Iterator[list[Step]]:
    problems = [one for one in found if one.step.kind in (StepKind.PROBLEM, StepKind.EXTERNAL)]
    group: list[Step] = []
    for first, second in pairwise(problems):
        if OR.fullmatch(text[first.end : second.start]):
            group = [*(group or [first.step]), second.step]
        elif group:
            yield group
            group = []
    if group:
        yield group


def _with_choices(steps: list[Step], choices: list[list[Step]]) -> Iterator[Step]:
    left = dict.fromkeys(steps)
    for step in steps:
        group = next((group for group in choices if step in group), [step])
        options = [one for one in dict.fromkeys(group) if one in left]
        for one in options:
            del left[one]
        yield from as_choice(options)


def _blanked(text: str, start: int, end: int) -> str:
    return text[:start] + "\0" * (end - start) + text[end:]


class _CitedProblems:
    """Lets references to one problem share its title, number and address."""

    def __init__(self, names: KnownNames, cited: list[Reference]) -> None:
        self._ids = {exercise.id for exercise in names.exercises}
        self._ours = {
            squeezed(str(name)): Step(StepKind(exercise.kind), exercise.id)
            for exercise in reversed(names.exercises)
            for name in (exercise.leetcode, exercise.leetcode_title)
            if name
        }
        self._titles = {one.number: one.title for one in cited[::-1] if one.number and one.title}
        self._numbers = {squeezed(title): number for number, title in self._titles.items()}
        self._urls = {squeezed(one.title): one.url for one in cited if one.url}

    def step(self, one: Reference) -> Step:
        if number := one.number or self._numbers.get(squeezed(one.title)):
            one = replace(one, number=number, title=self._titles.get(number, one.title))
        if ours := self._ours.get(squeezed(str(number or one.title))):
            return ours
        name = one.title or f"LeetCode {number}"
        if slug(name) in self._ids:
            name += " on LeetCode"  # or its journal entry would be filed under our exercise
        return Step(StepKind.EXTERNAL, name, url=self._urls.get(squeezed(one.title), one.url))
