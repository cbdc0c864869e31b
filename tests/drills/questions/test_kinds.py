"""What must hold for every kind of question, whatever numbers it draws."""

import subprocess
import sys
import tomllib
from functools import cache

import pytest

from drills.core.errors import BrokenContent
from drills.questions.catalog import kinds
from drills.questions.keys import Choice, Count, Number
from drills.questions.question import Question, QuestionKind
from drills.questions.slips import lost_minus
from tests.content import each, folder_of

SEEDS = range(25)
# One for each sort of answer.
QUICK = ("softmax-entry", "causal-count", "broadcast-shape", "one-hot-row", "will-it-overflow")
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


@cache
def posed(kind_id):
    return [kinds()[kind_id].ask(seed) for seed in SEEDS]


@pytest.fixture(params=each(kinds(), QUICK))
def questions(request):
    return posed(request.param)


def spellings(key):
    text = key.text
    yield from (text, f" {text.upper()} ", text.replace("-", "−"), text.translate(FULL_WIDTH))
    if isinstance(key, Number):
        value = key.value
        yield from (repr(value), f"{value:.1e}", f"≈{value:#.4g}", f"{100 * value:#.3g}%")
        yield from (text.replace(".", ","), f"{text} nats")
    elif isinstance(key, Choice):
        yield text[0]
    elif not isinstance(key, Count):
        yield from (text.strip("()[]"), text.replace(", ", " "))


def test_the_answer_is_right_and_each_slip_is_itself_in_every_spelling(questions):
    for question in questions:
        for typed in spellings(question.key):
            assert question.mark(typed).status == "right", (question.prompt, typed)
        assert question.slips
        for slip in question.slips:
            typings = [slip.answer, slip.answer.replace("-", "−")]
            if isinstance(slip.key, Number):
                typings.append(f"{slip.key.value:.1e}")
            for typed in typings:
                marking = question.mark(typed)
                assert (marking.status, marking.finding) == ("wrong", slip.finding), typed
        if isinstance(question.key, Count):
            for step in (-1, 1):
                assert question.mark(str(question.key.value + step)).status == "wrong"


def test_the_numbers_are_fresh_and_the_text_fits(questions):
    assert len({question.prompt for question in questions}) >= 8
    assert len({question.answer for question in questions}) >= 2
    for question in questions:
        arithmetic = [line for line in question.working.splitlines() if line.startswith(" ")]
        assert arithmetic
        assert max(map(len, arithmetic)) <= 66
        assert "00000" not in question.prompt + question.working
        assert isinstance(question.key, Choice) or question.answer not in question.form
        if isinstance(question.key, Number | Count):
            reached = question.working.rpartition(" = ")[2]
            assert "totals" in question.working or question.mark(reached).status == "right"


@pytest.mark.parametrize(
    ("kind", "drill"),
    [
        ("softmax-entry", "softmax"),
        ("loss-from-probabilities", "cross_entropy"),
        ("entropy-by-hand", "entropy"),
        ("logit-by-hand", "logit"),
        ("logsumexp-by-hand", "logsumexp"),
        ("confident-miss", "cross_entropy_logits"),
        ("batch-gradient", "cross_entropy_grad"),
        ("perplexity-by-hand", "perplexity"),
        ("masked-weight", "masked_softmax"),
        ("tokens-kept", "top_p"),
        ("kl-by-hand", "kl_divergence"),
        ("preference-margin", "dpo_loss"),
    ],
)
def test_slips_share_their_codes_with_the_drill_on_the_same_formula(kind, drill):
    path = folder_of(drill) / "solutions.toml"
    known = {wrong["mistake"] for wrong in tomllib.loads(path.read_text("utf-8"))["wrong"]}
    assert {slip.finding.code for question in posed(kind) for slip in question.slips} <= known


def test_a_seed_always_poses_the_same_question():
    for kind in kinds().values():
        assert kind.ask(7).prompt == kind.ask(7).prompt


def test_a_kind_that_cannot_be_fair_says_so():
    hopeless = Question("", Number(0), "", (lost_minus(0),))
    with pytest.raises(BrokenContent, match="hopeless"):
        QuestionKind("hopeless", "", "", lambda rng: hopeless).ask(0)


def test_listing_the_kinds_does_not_load_numpy():
    script = "import sys, drills.questions.catalog as c; c.kinds(); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
