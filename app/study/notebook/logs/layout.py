"""What each number in a line means, judged from the text between the numbers.

A log has many lines and few layouts, so this runs once for each layout and may take its time.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from app.study.notebook.logs.names import (
    PHASES,
    PLURAL_STEPS,
    NameRole,
    direction,
    phase_in,
    role_of,
    words_of,
)

LONGEST_NAME = 6  # words
# What ends one field and starts the next.
BOUNDARY = re.compile(
    r"[|│,;:=(){}\[\]<>\t!*#]|\s[-–—/]+\s|\s{2,}|(?<![Vv]al)(?<![Aa]vg)\.\s|-{2,}|[^\w\s/@.%'\"+-]"
)
# "loss: ", "'loss': '", "time (ms): ", "loss = tensor(" and "| loss | "
NAME_END = re.compile(
    r"""(?P<unit>\s?[(\[][^\W\d][\w/%\ ]{0,14}[)\]]|\s?\(%\))?['"]?\s*
    (?P<sign>[:=]+|->|→|≈)?\s*\#?(?:(?:tensor|array|Array|np\.\w+|tf\.Tensor)\()?['"\[]?\s*$""",
    re.VERBOSE,
)
SPACED_UNIT = re.compile(
    r" ?(?:[mµun]?s|secs?|seconds?|min|minutes?|[KMGT]i?B|%|\w+/(?:s|sec|it|step|batch))(?![\w/])"
)
ATTACHED_UNIT = re.compile(r"(?:%|[^\W\d_]+(?:/\w+)?)")
SCALES = {"k": 1e3, "K": 1e3, "M": 1e6, "B": 1e9}
LEVELS = {"INFO", "DEBUG", "WARNING", "WARN", "ERROR", "NOTICE"}
# A number after one of these is part of a sentence.
LINKING = set("to from of at in on for with by is was are after than and the a an over".split())  # noqa: SIM905
ORDINAL_OF = re.compile(r"(.+?) (?:at|after|on|for|in|@) (?:the )?\w+$")
BAR = "▮"


class LogForm(Enum):
    # Names beside its numbers.
    NAMED = auto()
    # Only numbers: a row of a table whose header came earlier.
    BARE = auto()
    # Starts with "3/50", as Keras counts the batches of an epoch.
    BATCHES = auto()
    # Holds a progress bar, which is drawn again and again.
    PROGRESS = auto()


@dataclass(frozen=True)
class Field:
    name: str
    # Which of the line's numbers it is.
    place: int
    scale: float = 1
    # The place of the number that it is a share of, as in "accuracy 98/100".
    out_of: int | None = None


@dataclass(eq=False)
class Layout:
    form: LogForm = LogForm.NAMED
    values: list[Field] = field(default_factory=list)
    step: Field | None = None
    epoch: Field | None = None
    # The step is the count of a progress bar, or the like, and the log gives it no name.
    step_is_unnamed: bool = False
    step_is_global: bool = False
    phase: str = ""
    # The text with its padding evened out. Lines that share it come from one print statement.
    shape: str = ""


def lay_out(texts: Sequence[str], numbers: Sequence[str]) -> Layout:
    """`texts` are what stands before each of the numbers, and after the last."""
    shape = "0".join("".join(text.split()) for text in texts)
    if not re.search(r"[^\s|│,;%/0]", shape) and not (shape.startswith("0/0") and len(texts) < 4):
        return Layout(LogForm.BARE, shape=shape)
    return _Reader(texts, numbers, Layout(shape=shape)).read()


class _Reader:
    def __init__(self, texts: Sequence[str], numbers: Sequence[str], layout: Layout) -> None:
        self._texts, self._numbers, self._layout = list(texts), numbers, layout
        self._unnamed: list[Field] = []
        # What a number with no name of its own would be, as in "loss at step 3: 0.5".
        self._subject = ""
        self._phase = ""

    def read(self) -> Layout:
        layout, place = self._layout, 0
        if any(BAR in text for text in self._texts):
            layout.form = LogForm.PROGRESS
        while place < len(self._numbers):
            place = self._read_number(place) + 1
        self._use_unnamed_counters()
        phases = {phase_in(one.name).casefold() for one in layout.values}
        if not layout.phase and len(phases - {""}) == 1 and not layout.step:
            layout.phase = phase_in(layout.values[0].name)
        if re.match(r"\s*\* Acc", self._texts[0]):  # how ImageNet scripts sum up a test pass
            layout.phase = "Test"
        return layout

    def _read_number(self, place: int) -> int:
        """Return the place of the last number that belongs to this one."""
        before = self._texts[place]
        name, signed, lead = _name_ending(before)
        if not self._layout.values:
            self._layout.phase = phase_in(lead) or self._layout.phase
        self._phase = phase_in(before) or self._phase
        has_total = place + 1 < len(self._numbers) and self._texts[place + 1].strip() in ("/", "of")
        last = place + has_total
        one = Field(name, place, out_of=last if has_total else None)
        after, unit = self._texts[last + 1], self._take_unit(last + 1)
        whole = self._numbers[place].replace(",", "").isdigit()
        role = NameRole.STEP if name == "s" and whole and not place else role_of(name)
        following = words_of(BOUNDARY.split(after)[0])
        if role is not NameRole.VALUE and not unit and (whole or role is NameRole.EPOCH):
            self._count(one, role)
        elif whole and _counts(following, after) and (not name or words_of(name)[-1] in LINKING):
            self._subject = " ".join(name.split()[:-1])
            self._texts[last + 1] = after.lstrip()[len(following[0]) :]
            word = following[0]
            self._count(
                Field(word if word.startswith("epoch") else "step", place, out_of=one.out_of),
                NameRole.EPOCH if word.startswith("epoch") else NameRole.STEP,
            )
        elif whole and self._is_phase_counter(name, after, has_total):
            self._layout.phase = phase_in(name) or self._layout.phase
            self._unnamed.append(one)
        elif name:
            return self._named(one, signed, unit, last)
        else:
            self._nameless(one, before, after, unit, whole)
        return last

    def _take_unit(self, index: int) -> str:
        """Take the unit off the start of a text, unless it is the next number's name."""
        text = self._texts[index]
        found = ATTACHED_UNIT.match(text) or SPACED_UNIT.match(text)
        if not found:
            return ""
        rest = text[found.end() :]
        names_next = index < len(self._numbers) and re.fullmatch(r"\s*[:=]\s*| +", rest)
        if names_next and text.startswith(" "):
            return ""
        self._texts[index] = rest
        return found[0].strip()

    def _is_phase_counter(self, name: str, after: str, has_total: bool) -> bool:
        """As in "Train: 3 [50/1251]" and "Test: [0/48]"."""
        is_phase = name.casefold() in PHASES
        return is_phase and (has_total or after.lstrip().startswith("["))

    def _count(self, one: Field, role: NameRole) -> None:
        layout = self._layout
        if about := ORDINAL_OF.match(one.name):
            self._subject = about[1]
        if not layout.values:
            layout.phase = phase_in(one.name) or layout.phase
        short = one.name if role is NameRole.GLOBAL_STEP else one.name.partition("(")[0].split()[-1]
        counter = Field(short, one.place, out_of=one.out_of)
        if role is NameRole.EPOCH:
            layout.epoch = layout.epoch or counter
        elif not layout.step or (role is NameRole.GLOBAL_STEP and not layout.step_is_global):
            layout.step, layout.step_is_global = counter, role is NameRole.GLOBAL_STEP

    def _named(self, one: Field, signed: bool, unit: str, last: int) -> int:
        words = one.name.split()
        if words[-1].casefold() in ("is", "of", "was") and direction(" ".join(words[-3:])):
            words = [word for word in words[-3:-1] if word.casefold() not in LINKING]
        elif not signed and (words[-1].casefold() in LINKING or len(words) > 3):
            return last
        if not words or len(words) > LONGEST_NAME:
            return last
        name, place, out_of = " ".join(words), one.place, one.out_of
        # "98/100 (98%)" and "98/100 = 0.98" go on to say what the share is.
        if out_of and last + 1 < len(self._numbers) and self._texts[last + 1].strip() in ("(", "="):
            place, out_of, last = last + 1, None, last + 1
            self._take_unit(last + 1)
        self._add(Field(name, place, SCALES.get(unit, 1), out_of))
        return last

    def _nameless(self, one: Field, before: str, after: str, unit: str, whole: bool) -> None:
        layout = self._layout
        is_aside = before.rstrip().endswith("(") and after.lstrip(" %").startswith(")")
        counted = layout.step or layout.epoch or self._unnamed
        is_result = counted and before.strip() in (":", "=") and not after.strip()
        is_count = whole and not (unit or layout.values or is_aside)
        if ((one.out_of and whole) or is_count) and not is_result:
            self._unnamed.append(one)
            return
        if is_aside or layout.form is LogForm.PROGRESS or self._starts_with_batches():
            return
        trailing = re.match(r"\s*%?((?: ?[^\W\d][\w/]*){0,2})\s*(?:$|[|,;)])", after)
        if unit and unit != "%" and unit not in SCALES:
            if not (unit == "s" and before.rstrip().endswith("(")):
                self._add(Field(unit, one.place))
        elif trailing and trailing[1] and layout.values:
            self._add(Field(trailing[1].strip(), one.place))
        elif counted and not layout.values and not unit and before.strip() in (*":=,|", "", "]"):
            self._add(Field(self._subject or "value", one.place))

    def _add(self, one: Field) -> None:
        """A name that comes twice in a line is told apart by its phase, or else by a number."""
        taken = {value.name for value in self._layout.values}
        names = [one.name, f"{self._phase} {one.name}".strip()]
        names += [f"{one.name} ({copy})" for copy in range(2, len(taken) + 2)]
        name = next(name for name in names if name not in taken)
        if (phase_in(name) and phase_in(name) != self._layout.phase and taken) or name != one.name:
            self._layout.phase = ""
        self._layout.values.append(Field(name, one.place, one.scale, one.out_of))

    def _starts_with_batches(self) -> bool:
        first = self._unnamed[0] if self._unnamed else None
        if not first or first.place or not first.out_of or self._texts[0].strip():
            return False
        return bool(re.match(rf"\s*(?:{BAR}|- )", self._texts[2]))

    def _use_unnamed_counters(self) -> None:
        """Of "[3, 200]" or "Epoch 3 [200/900]", the last is the step and the first the epoch."""
        layout, counters = self._layout, self._unnamed
        if self._starts_with_batches() and not (layout.step or layout.epoch):
            layout.form = LogForm.BATCHES
        if layout.step or not counters:
            return
        step = next((one for one in reversed(counters) if one.out_of), counters[-1])
        earlier = [one for one in counters if one.place < step.place]
        if earlier and not layout.epoch:
            layout.epoch = Field("epoch", earlier[-1].place)
        layout.step, layout.step_is_unnamed = Field("step", step.place, out_of=step.out_of), True


def _counts(following: Sequence[str], after: str) -> bool:
    """Whether the next word says what was counted, as in "after 200 steps:"."""
    is_plural = len(following) == 1 and following[0] in (*PLURAL_STEPS, "epochs")
    return is_plural and bool(BOUNDARY.search(after))


def _name_ending(text: str) -> tuple[str, bool, str]:
    """The name that a text ends with, whether a sign follows it, and what comes before it."""
    boxed = re.fullmatch(r"\s*[|│]\s*([^|│]*\w)\s*[|│]\s*", text)
    if boxed and text.startswith(("|", "│")):
        return boxed[1], True, ""
    text = text[-200:]
    end = NAME_END.search(text)
    assert end  # every part of the pattern is optional
    last = BOUNDARY.split(text[: end.start()])[-1]
    words = last.replace("'", " ").replace('"', " ").split()
    # A logger's name, a level or a dash is no part of a name, and neither is what precedes it.
    noise = [
        index
        for index, word in enumerate(words)
        if word in LEVELS or word.startswith("__") or not re.search(r"[^\W\d_]", word)
    ]
    words = words[noise[-1] + 1 :] if noise else words
    name = " ".join(words).lstrip("-/.+")
    lead = text[: end.start() - len(last)]
    return name and name + (end["unit"] or "").rstrip(), bool(end["sign"]), lead
