"""The plan's key figures: each is worked out afresh, and must appear in its lesson."""

from tests.content import gathered
from tests.plans import figures

FACTS = gathered(figures, "FACTS")


def test_the_lesson_states_its_facts(lesson):
    assert FACTS.get(lesson.day), "List at least one in tests/plans/figures."
    for sentence, values in FACTS[lesson.day]:
        assert " ".join(sentence.format(*values).split()) in " ".join(lesson.body.split())
