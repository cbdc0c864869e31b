"""Softmax and cross entropy."""

import math
from random import Random

from drills.questions.calculator import cross_entropy, largest, softmax, surprise
from drills.questions.keys import Choice, Number, Shape
from drills.questions.posing import (
    added,
    distribution,
    lines,
    num,
    one_hot,
    probabilities,
    row,
    softmax_steps,
)
from drills.questions.question import Question, kind
from drills.questions.slips import (
    averaged_classes,
    averaged_first,
    base_ten,
    loss_slips,
    lost_minus,
    overflowed,
    read_favourite,
    slip,
    summed,
    unnormalised,
)


@kind("softmax-entry", "One entry of a softmax", "softmax")
def softmax_entry(rng: Random) -> Question:
    scores = rng.sample(range(6), 3)
    index = rng.choice([place for place, score in enumerate(scores) if score])
    score = scores[index]
    return Question(
        f"The scores are {row(scores)}. What probability does softmax give to the score {score}?",
        Number(softmax(scores)[index]),
        lines("Exponentiate each score, add them up, and divide.", *softmax_steps(scores, index)),
        (
            slip(
                score / sum(scores),
                "missing-softmax",
                "Divided without exponentiating",
                "That is x / sum(x), which breaks as soon as a score is negative. "
                "Softmax takes eˣ of every score first, and then divides.",
            ),
            unnormalised(math.exp(score), "missing-term"),
        ),
    )


@kind("shift-effect", "The effect of a shift", "stability")
def shift_effect(rng: Random) -> Question:
    scores = [half / 2 for half in rng.sample(range(8), rng.choice([2, 3, 3]))]
    shift = rng.choice([300, 500, 800, 1000, 5000])
    top = scores.index(max(scores))
    return Question(
        f"Add {shift} to each of the scores {row(scores)}, making "
        f"{row(score + shift for score in scores)}. In exact arithmetic, what probability "
        "does softmax now give to the largest?",
        Number(softmax(scores)[top]),
        lines(
            f"Every term gains the same factor, e^{shift}, which cancels in the division. "
            "So work with the small scores.",
            *softmax_steps(scores, top),
        ),
        (
            slip(
                1 / len(scores),
                "shift-changes-result",
                "A shift does not flatten softmax",
                "The large scores look nearly equal, but softmax sees only the gaps between "
                "them, and the gaps have not moved.",
            ),
            slip(
                1,
                "shift-changes-result",
                "A shift does not sharpen softmax",
                "Multiplying the scores would widen their gaps. Adding to them does not.",
            ),
            overflowed(),
        ),
    )


@kind("loss-from-probabilities", "A loss from probabilities", "cross-entropy")
def loss_from_probabilities(rng: Random) -> Question:
    p, target = distribution(rng, 3), rng.randrange(3)
    label = one_hot(target, 3)
    loss = cross_entropy(p, label)
    slips = [*loss_slips(loss), averaged_classes(loss / 3)]
    if p[target] != max(p):
        slips.append(read_favourite(surprise(max(p))))
    return Question(
        f"A model predicts {row(p)} and the one-hot label is {row(label)}. "
        "What is the cross entropy, in nats?",
        Number(loss),
        lines(
            "The label's zeros remove every term but the true class's.",
            f"  −ln {num(p[target])} = {num(loss)}",
        ),
        tuple(slips),
    )


@kind("batch-mean", "The loss of a batch", "cross-entropy")
def batch_mean(rng: Random) -> Question:
    p = probabilities(rng, rng.choice([2, 3]))
    losses, loss = [surprise(each) for each in p], surprise(*p)
    return Question(
        f"In a batch of {len(p)} examples, the true classes were given the probabilities "
        f"{row(p)}. What is the batch's cross entropy, in nats?",
        Number(loss),
        lines(
            "Take each example's loss, then their mean.",
            *(f"  −ln {num(each)} = {num(surprise(each))}" for each in p),
            f"  ({added(losses)}) / {len(p)} = {num(loss)}",
        ),
        (
            summed(sum(losses)),
            lost_minus(loss),
            base_ten(loss),
            averaged_first(surprise(sum(p) / len(p))),
        ),
    )


@kind("reduced-shape", "The shape after axis and keepdims", "shapes")
def reduced_shape(rng: Random) -> Question:
    shape = tuple(rng.sample(range(2, 10), 2))
    axis, keep = rng.choice([0, 1, -1]), rng.random() < 0.6
    call = f"x.{rng.choice(['sum', 'max'])}(axis={axis}{', keepdims=True' if keep else ''})"

    def reduced(axis: int, keep: bool) -> Shape:
        return Shape((*shape[:axis], *([1] if keep else []), *shape[axis + 1 :]))

    gone = axis % 2
    fate = "keepdims=True leaves it in place with length 1" if keep else "it disappears"
    return Question(
        f"x has shape {shape}. What is the shape of {call}?",
        reduced(gone, keep),
        lines(
            f"axis={axis} is the axis of length {shape[axis]}. It is the one reduced, and {fate}.",
            f"  {shape} → {reduced(gone, keep).text}",
        ),
        (
            slip(
                reduced(1 - gone, keep),
                "wrong-axis",
                "The other axis was reduced",
                "axis names the axis that is used up, not the one that is left. "
                "Axes count from 0, and −1 is the last.",
            ),
            slip(
                reduced(gone, not keep),
                "missing-keepdims",
                "What keepdims does",
                "The reduced axis stays, with length 1, when keepdims=True. Otherwise it goes.",
            ),
        ),
    )


@kind("will-it-overflow", "Will this overflow?", "stability")
def will_it_overflow(rng: Random) -> Question:
    dtype = rng.choice(["float16", "float32", "float64"])
    edge = math.log(largest(dtype))
    case = rng.choice(["over", "over", "over", "under", "negative", "shifted"])
    size = round(edge * (rng.uniform(0.4, 0.85) if case == "under" else rng.uniform(1.3, 2.5)))
    scores = [-score if case == "negative" else score for score in (size - 2, size, size - 1)]
    call, peak = ("x - x.max()", 0) if case == "shifted" else ("x", max(scores))
    limit = "eˣ overflows once x passes the log of the largest float, and no sooner."
    code, title, advice = {
        "over": ("overflow-edge", "The edge is nearer than that", limit),
        "under": ("overflow-edge", "The edge is further than that", limit),
        "negative": (
            "underflow-not-overflow",
            "Underflow taken for overflow",
            "A very negative score makes eˣ tiny. It may round to 0, but never to inf.",
        ),
        "shifted": (
            "shift-overlooked",
            "The shift was overlooked",
            "After subtracting the maximum no exponent is above 0, so no term is above 1.",
        ),
    }[case]
    answer, other = ("yes", "no") if peak > edge else ("no", "yes")
    return Question(
        f"x is {row(scores)} in {dtype}, whose largest number is {num(largest(dtype))}. "
        f"Does np.exp({call}) overflow to inf?",
        Choice(answer),
        lines(
            "Compare the largest exponent with the log of the largest number.",
            f"  ln {num(largest(dtype))} = {num(edge)}",
            f"  {num(peak)} {'>' if peak > edge else '<'} {num(edge)}, so {answer}",
        ),
        (slip(Choice(other), code, title, advice),),
    )
