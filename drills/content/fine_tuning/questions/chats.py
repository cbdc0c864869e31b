"""The loss mask, packing and microbatches."""

from random import Random

from drills.questions.keys import Count, Number
from drills.questions.posing import added, lines, num, row
from drills.questions.question import Question, Slip, kind
from drills.questions.slips import slip

TOPIC = "fine-tuning"


def mean_of_means(answer: float) -> Slip:
    advice = (
        "Every token that counts has the same weight, so a group with more of them weighs more."
    )
    return slip(answer, "mean-of-means", "The means are averaged", advice)


@kind("targets-that-count", "How many targets count", TOPIC)
def targets_that_count(rng: Random) -> Question:
    prompts, answers = rng.sample(range(4, 12), 3), rng.sample(range(2, 9), 3)
    total = sum(answers) + 3
    return Question(
        f"Three chats have prompts of {row(prompts)} tokens, and answers of {row(answers)} tokens, "
        "before the template is added. How many entries of the batch's loss mask are True?",
        Count(total),
        lines(
            "Each answer's tokens count, and so does the end that closes it.",
            f"  {added(answers)} + 3 = {total}",
        ),
        (
            slip(
                Count(total - 3),
                "end-not-learned",
                "The closing end is masked out",
                "The model has to learn to stop, so each chat's end is a target too.",
            ),
            slip(
                Count(total + 3),
                "off-by-one",
                "The assistant token counts as part of the answer",
                "You write that token for the model, which never has to predict it.",
            ),
        ),
    )


@kind("first-counted-target", "Where the loss mask starts", TOPIC)
def first_counted_target(rng: Random) -> Question:
    prompt, answer = rng.randint(4, 20), rng.randint(2, 6)
    return Question(
        f"A chat is user, a prompt of {prompt} tokens, assistant, an answer of {answer} tokens, "
        "and end. Counting from zero, at what index of the targets is the loss mask first True?",
        Count(prompt + 1),
        lines(
            "Two markers and the prompt stand before the answer. The targets drop the first token.",
            f"  {prompt} + 2 − 1 = {prompt + 1}",
        ),
        (
            slip(
                Count(prompt + 2),
                "mask-out-of-step",
                "The mask lines up with the inputs",
                "That is the answer's place in the chat. The targets start one token later.",
            ),
            slip(
                Count(prompt),
                "off-by-one",
                "The assistant token counts as part of the answer",
                "The target at that index is the assistant token.",
            ),
        ),
    )


@kind("masked-loss", "The mean of what counts", TOPIC)
def masked_loss(rng: Random) -> Question:
    first, second = rng.sample(range(1, 10), 4), rng.sample(range(1, 10), 4)
    kept = [*first[1:], second[2]]
    return Question(
        f"Two rows have losses of {row(first)} and {row(second)}. Their masks are [False, True, "
        "True, True] and [False, False, True, False]. What is the masked mean?",
        Number(sum(kept) / 4),
        lines(
            "Add up the losses that count, from both rows, and divide by how many they are.",
            f"  ({added(kept)}) / 4 = {num(sum(kept) / 4)}",
        ),
        (
            mean_of_means((sum(first[1:]) / 3 + second[2]) / 2),
            slip(
                sum(kept) / 8,
                "padding-counted",
                "The hidden places are counted",
                "Divide by the number of True entries, and not by the size of the array.",
            ),
        ),
    )


@kind("rows-packed", "How many rows packing takes", TOPIC)
def rows_packed(rng: Random) -> Question:
    length, sizes = 10, [rng.randint(3, 8) for _ in range(6)]
    rows: list[list[int]] = [[]]
    for size in sizes:
        if sum(rows[-1]) + size > length:
            rows.append([])
        rows[-1].append(size)
    return Question(
        f"Examples of {row(sizes)} tokens are packed in order into rows of {length}. None is cut, "
        "and none goes back to an earlier row. How many rows are there?",
        Count(len(rows)),
        lines(
            "Start a new row whenever the next example does not fit.",
            f"  {' | '.join(map(added, rows))}",
            f"  rows = {len(rows)}",
        ),
        (
            slip(
                Count(-(-sum(sizes) // length)),
                "gaps-not-counted",
                "The rows are taken to be full",
                "That many would do if examples could be cut. Whole ones, in order, leave gaps.",
            ),
        ),
    )


@kind("packed-pairs", "What a packed row may see", TOPIC)
def packed_pairs(rng: Random) -> Question:
    sizes = rng.sample(range(2, 7), 3)
    pairs, length = [size * (size + 1) // 2 for size in sizes], sum(sizes)
    return Question(
        f"Examples of {row(sizes)} tokens fill one packed row exactly. How many entries of its "
        "attention mask are True?",
        Count(sum(pairs)),
        lines(
            "Each example has a triangle of its own, with 1 + 2 + … + n entries.",
            f"  {added(pairs)} = {sum(pairs)}",
        ),
        (
            slip(
                Count(length * (length + 1) // 2),
                "attention-crosses",
                "One sequence can see another",
                "That is one triangle over the whole row. A token sees only its own example.",
            ),
            slip(
                Count(sum(size**2 for size in sizes)),
                "future-visible",
                "A token can see later ones",
                "Inside each example, the causal rule still holds.",
            ),
        ),
    )


@kind("loss-over-microbatches", "The loss of a split batch", TOPIC)
def loss_over_microbatches(rng: Random) -> Question:
    (a, b), (first, second) = rng.sample(range(2, 9), 2), rng.sample(range(1, 6), 2)
    counts = 2 * (a + 1), 2 * (b + 1)
    loss = (counts[0] * first + counts[1] * second) / sum(counts)
    return Question(
        f"Two microbatches hold two chats each. The first has {counts[0]} targets that count, with "
        f"a mean loss of {first}. The second has {counts[1]}, with a mean loss of {second}. What "
        "is the loss of the whole batch?",
        Number(loss),
        lines(
            "Turn each mean back into a total, and divide by all the targets that count.",
            f"  ({counts[0]} × {first} + {counts[1]} × {second}) / {sum(counts)} = {num(loss)}",
        ),
        (
            mean_of_means((first + second) / 2),
            slip(
                first + second,
                "means-added",
                "The microbatches' means are added up",
                "Splitting a batch must not change its loss, which lies between the two means.",
            ),
        ),
    )
