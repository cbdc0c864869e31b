"""The same sum, asked six ways

Your base model is given sums that it never trained on. It writes three tokens, and
`parse_answer` reads the number in them. The formats are:

1. `<end> 37 + 11 =`, as in its training text
2. `37 + 11 =`
3. `<end> what is 37 + 11 =`
4. `<end> 37 + 11 ?`
5. `<end> what is 37 + 11 ?`
6. `<user> what is 37 + 11 ? <assistant>`

**greedy** always takes the likeliest token. **pass@8** is the chance that eight samples hold a
right answer.
"""

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Conclusion, Experiment, Sweep, Table
from drills.milestones import lab
from drills.milestones.corpus import END, Sum, decode, encode, held_out_sums

FORMATS = (
    "<end> {} =",
    "{} =",
    "<end> what is {} =",
    "<end> {} ?",
    "<end> what is {} ?",
    "<user> what is {} ? <assistant>",
)
LENGTH = 3
SUMS = 60
SAMPLES, K = 10, 8


def prompt(form: int, terms: Sum) -> list[int]:
    return encode(FORMATS[form - 1].format("{:02} + {:02}".format(*terms)))


def is_right(written: list[int], terms: Sum) -> bool:
    return bool(drill.parse_answer(decode(written).partition(END)[0]) == sum(terms))


def greedy(form: int) -> float:
    model, sums = lab.model(), held_out_sums()[:SUMS]
    tokens = np.array([prompt(form, terms) for terms in sums])
    for _ in range(LENGTH):
        tokens = np.column_stack([tokens, lab.logits_of(model, tokens)[:, -1].argmax(axis=-1)])
    return sum(map(is_right, tokens[:, -LENGTH:].tolist(), sums, strict=True)) / SUMS


def sampled(form: int) -> float:
    asked = [terms for terms in held_out_sums()[:SUMS] for _ in range(SAMPLES)]
    prompts = [prompt(form, terms) for terms in asked]
    answers = lab.sample(lab.model(), prompts, LENGTH, np.random.default_rng(0))
    marks = np.reshape(list(map(is_right, answers, asked, strict=True)), (SUMS, SAMPLES))
    return float(np.mean([drill.pass_at_k(SAMPLES, int(row.sum()), K) for row in marks]))


def judge(result: float) -> tuple[float, str]:
    return result, "most" if result >= 0.6 else "some" if result >= 0.1 else "none"


def conclude(table: Table) -> Conclusion:
    scores = [value for row in table.rows if isinstance(value := row.cells["greedy"].value, float)]
    return {"best": max(scores), "worst": min(scores)}, (
        f"With the same weights and the same sums, the greedy score runs from {min(scores):.0%} to "
        f"{max(scores):.0%}. A base model continues text like the text that it has read, so a "
        "score belongs to the model, the prompt and the marker together."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("form", "The format", "1..6", low=1, high=len(FORMATS), whole=True, most=6),
    variants={"greedy": greedy, "pass@8": sampled},
    judge=judge,
    question="How many sums does your model get right in each format?",
    statuses={"most": "60% or more", "some": "From 10% to 60%", "none": "Under 10%"},
    conclude=conclude,
    labels={"best": "best greedy score", "worst": "worst greedy score"},
    trains=True,
)
