"""The mean of three numbers"""

from random import Random

from drills.questions.author import Number, Question, slip


def ask(rng: Random) -> Question:
    values = [rng.randint(1, 9) for _ in range(3)]
    total = sum(values)
    return Question(
        prompt=f"What is the mean of {values}?",
        key=Number(total / 3),
        working=f"Add them, and divide by how many there are: {total} / 3 = {total / 3:.4g}",
        slips=(slip(total, "sum-not-mean", "A sum, not a mean", "Divide by how many there are."),),
    )
