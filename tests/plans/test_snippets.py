"""Every snippet runs as printed, and every figure in the prose has a source."""

import doctest
import re
from decimal import Decimal

import numpy as np
import pytest

from tests.content import gathered
from tests.plans import figures
from tests.plans.lessons import FENCE, NUMBER

# Smaller whole numbers are days, indices and counts that a reader checks at a glance.
SMALLEST_FIGURE = 15
PINNED = gathered(figures, "PINNED")
DAYS = re.compile(r"\b[Dd]ays?\s+\d+(?:(?:,|\s+and|\s+to)\s+\d+)*")
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")


def last_place(number):
    return 10.0 ** Decimal(number).as_tuple().exponent


def same_number(want, got):
    noise = 1.01 * min(last_place(want), last_place(got), 1e-3)
    return abs(float(want) - float(got)) <= noise


class Checker(doctest.OutputChecker):
    """Forgives spacing and a step in the last digit, which vary with NumPy and the processor."""

    def check_output(self, want, got, optionflags):
        frames = ["".join(NUMBER.sub("#", text).split()) for text in (want, got)]
        numbers = NUMBER.findall(want), NUMBER.findall(got)
        return frames[0] == frames[1] and all(map(same_number, *numbers, strict=False))


@pytest.mark.parametrize(
    ("want", "got", "same"),
    [
        ("array([0.09  , 0.2447])", "array([0.09, 0.2448])", True),
        ("array([ 0., -inf])", "array([-0., -inf])", True),
        ("0.2447", "0.2449", False),
        ("0.5", "0.6", False),
        ("array([1, 2])", "array([1, 3])", False),
        ("1000.0", "1000.1", False),
        ("4.248e-18", "0.0", False),
        ("array([inf])", "array([nan])", False),
    ],
)
def test_the_checker_forgives_only_noise(want, got, same):
    assert Checker().check_output(want, got, 0) is same


def test_snippets_print_what_the_lesson_shows(lesson):
    source = "\n".join(lesson.blocks("pycon"))
    session = doctest.DocTestParser().get_doctest(source, {}, lesson.path.name, None, 0)
    report = []
    with np.printoptions(), np.errstate(all="ignore"):
        result = doctest.DocTestRunner(Checker(), verbose=False).run(session, out=report.append)
    assert result.attempted >= 10
    assert not result.failed, "".join(report)


def test_figures_in_the_prose_come_from_a_snippet_or_are_pinned(lesson):
    shown = [abs(float(each)) for each in NUMBER.findall("".join(lesson.blocks("pycon")))]
    known = shown + PINNED.get(lesson.day, [])
    prose = FENCE.sub("", lesson.body) + "".join(lesson.blocks("text"))
    prose = THOUSANDS.sub("", DAYS.sub("", prose))
    unsupported = []
    for figure, percent in re.findall(r"(?<![\w.])(\d+(?:\.\d+)?(?:e-?\d+)?)(%?)", prose):
        if figure.isdigit() and int(figure) < SMALLEST_FIGURE and not percent:
            continue
        scale = 100 if percent else 1
        if not any(abs(scale * x - float(figure)) <= last_place(figure) / 2 for x in known):
            unsupported.append(figure + percent)
    assert not unsupported
