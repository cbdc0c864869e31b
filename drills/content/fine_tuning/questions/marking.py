"""Reading an answer, and pass@k."""

from math import comb
from random import Random

from drills.questions.keys import Count, Number
from drills.questions.posing import lines, num
from drills.questions.question import Question, Slip, kind
from drills.questions.slips import slip

TOPIC = "evaluation"


def all_fail(chance: float) -> Slip:
    title = "That is the chance that every try is wrong"
    return slip(chance, "complement-not-taken", title, "You want its opposite. Take it from 1.")


@kind("number-read", "What the marker reads", TOPIC)
def number_read(rng: Random) -> Question:
    a, b, tries = rng.randint(11, 29), rng.randint(30, 49), rng.randint(2, 5)
    return Question(
        f'A model writes: "{a} + {b} = {a + b}, which I checked {tries}-{tries + 1} times." '
        "The marker takes the last number. What does it read?",
        Count(tries + 1),
        lines(
            "The marker knows nothing of meaning. A hyphen after a digit is not a minus sign.",
            f"  last of {a}, {b}, {a + b}, {tries}, {tries + 1} = {tries + 1}",
        ),
        (
            slip(
                Count(a + b),
                "meaning-read",
                "That is the answer that the model meant",
                "The marker only finds numbers, and this text goes on after its answer.",
            ),
            slip(
                Count(-tries - 1),
                "hyphen-as-minus",
                "A hyphen is read as a minus sign",
                "Straight after a digit or a letter, the mark joins two things.",
            ),
        ),
    )


@kind("independent-tries", "Several tries at one question", TOPIC)
def independent_tries(rng: Random) -> Question:
    p, k = rng.choice([0.1, 0.15, 0.2, 0.25, 0.3]), rng.randint(3, 6)
    miss = (1 - p) ** k
    return Question(
        f"Each try is right with a chance of {p}, whatever the others do. What is the chance that "
        f"{k} tries include a right one?",
        Number(1 - miss),
        lines(
            "Find the chance that every try fails, and take it from 1.",
            f"  {num(1 - p)}^{k} = {num(miss)}",
            f"  1 − {num(miss)} = {num(1 - miss)}",
        ),
        (
            all_fail(miss),
            slip(
                round(k * p, 6),
                "chances-added",
                "The tries' chances are added",
                "That counts a run with two right answers twice. Work with the failures.",
            ),
        ),
    )


@kind("pass-at-k-by-hand", "pass@k from samples", TOPIC)
def pass_at_k_by_hand(rng: Random) -> Question:
    samples, right, k = rng.randint(6, 10), rng.randint(2, 3), rng.randint(2, 3)
    failing, sets = comb(samples - right, k), comb(samples, k)
    chance = 1 - failing / sets
    return Question(
        f"Of {samples} sampled answers, {right} are right. What is the fair estimate of pass@{k}? "
        "Give three decimals.",
        Number(chance),
        lines(
            "Count the sets that hold only wrong answers, and all the sets.",
            f"  comb({samples - right}, {k}) = {failing}",
            f"  comb({samples}, {k}) = {sets}",
            f"  1 − {failing} / {sets} = {num(chance)}",
        ),
        (
            all_fail(failing / sets),
            slip(
                1 - (1 - right / samples) ** k,
                "with-replacement",
                "The same answer can be picked twice",
                "Each wrong pick leaves one wrong answer fewer for the next.",
            ),
        ),
    )
