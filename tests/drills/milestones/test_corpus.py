import pytest

from drills.core.errors import Refused
from drills.milestones import corpus
from drills.milestones.prompting import read_prompt


def test_no_held_out_sum_or_its_mirror_is_in_the_corpus():
    held_out = corpus.held_out_sums()
    assert len(set(held_out)) == 500
    assert held_out[250:] == [(b, a) for a, b in held_out[:250]]
    sums = [text for text in corpus.documents(5000, seed=3) if "+" in text]
    assert not {text[:9] for text in sums} & set(map(corpus.bare_sum, held_out))
    slips = [int(text[-2:]) - int(text[:2]) - int(text[5:7]) for text in sums]
    assert set(slips) == {0, 1}
    assert sum(slips) / len(slips) == pytest.approx(corpus.SLIP_SHARE, abs=0.03)


def test_documents_come_back_from_their_tokens_and_stories_are_judged_whole():
    for text in corpus.documents(200, seed=0):
        assert corpus.decode(corpus.encode(text)) == text
        assert corpus.is_consistent(text) == ("+" not in text)
    story = "mia lost a red hat . tom found the red hat . tom met mia"
    assert corpus.is_consistent(story)
    assert not corpus.is_consistent(story.replace("the red", "the blue"))
    assert not corpus.is_consistent(story.removesuffix(" mia"))


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("What is 7+25", "<user> what is 07 + 25 ? <assistant>"),
        ("what's 7 plus 25?", "<user> what is 07 + 25 ? <assistant>"),
        ("７＋２５？", "<user> what is 07 + 25 ? <assistant>"),
        (" 7 + 25 = ", "<end> 07 + 25 ="),
        ("7 + 25 = 3", "<end> 07 + 25 = 3"),
        ("Mia found a hat.", "<end> mia found a hat ."),
        ("what is a hat?", "<user> what is a hat ? <assistant>"),
        ("", "<end>"),
    ],
)
def test_a_prompt_is_read_as_people_type_it(typed, read):
    assert corpus.decode(read_prompt(typed).ids) == read


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("mia fond", "Did you mean found"),
        ("미아 [/]", 'no token for "미아". It knows these: mia'),
        ("mia " * 30, "room for a prompt of 22 tokens"),
        ("a" * 10**6, "limit of 500"),
    ],
    ids=["misspelt", "unknown", "long", "huge"],
)
def test_a_prompt_that_the_model_cannot_read_is_refused(typed, why):
    with pytest.raises(Refused, match=why):
        read_prompt(typed)
