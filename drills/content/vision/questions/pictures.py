"""Convolutions and patches."""

from random import Random

from drills.questions.keys import Count
from drills.questions.posing import lines
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "vision"


@kind("conv-output-side", "Where a kernel stops", TOPIC)
def conv_output_side(rng: Random) -> Question:
    side, kernel = rng.randint(12, 40), rng.choice([5, 7])
    stride, padding = rng.randint(2, 3), rng.randint(2, 3)
    room = side + 2 * padding - kernel
    stops = room // stride + 1
    return Question(
        f"A picture is {side} pixels wide, and a kernel is {kernel} wide. The padding is {padding} "
        f"and the stride is {stride}. How wide is the result?",
        Count(stops),
        lines(
            "Find the room that the kernel leaves, count the moves, and add the starting place.",
            f"  {side} + 2 × {padding} − {kernel} = {room}",
            f"  {room} // {stride} + 1 = {stops}",
        ),
        (
            slip(
                Count(stops - 1),
                "off-by-one",
                "One stop is missing",
                "Count the place where the kernel starts, and the padding on both sides.",
            ),
            slip(
                Count(room + 1),
                "stride-ignored",
                "The window moves one pixel at a time",
                "Ask how many whole strides fit in the room that the kernel leaves.",
            ),
        ),
    )


@kind("conv-weights", "The weights of a convolution", TOPIC)
def conv_weights(rng: Random) -> Question:
    side, kernel = rng.choice([32, 64]), rng.choice([3, 5])
    channels, kernels = rng.choice([3, 4, 6]), rng.choice([8, 10, 20])
    weights = kernel**2 * channels * kernels
    return Question(
        f"Square pictures of side {side} have {channels} channels. A convolution has {kernels} "
        f"square kernels of side {kernel}, and no bias. How many weights has it?",
        Count(weights),
        lines(
            "Each kernel has a weight for each channel of each pixel in its window.",
            f"  {kernel} × {kernel} × {channels} × {kernels} = {weights}",
        ),
        (
            slip(
                Count(weights // channels),
                "channels-not-summed",
                "Only one channel counts",
                "A kernel reads all of the channels, with different weights for each.",
            ),
            slip(
                Count(side**2 * channels * kernels),
                "weights-not-shared",
                "Every pixel has weights of its own",
                "The same kernel is used at every stop, so the picture's size does not matter.",
            ),
        ),
    )


@kind("patch-tokens", "How many tokens a picture makes", TOPIC)
def patch_tokens(rng: Random) -> Question:
    patch, (down, across) = rng.choice([8, 14, 16]), rng.sample(range(3, 13), 2)
    tokens = down * across
    return Question(
        f"A picture is {down * patch} pixels high and {across * patch} wide, with 3 channels. "
        f"It is cut into square patches of side {patch}. How many tokens is that?",
        Count(tokens),
        lines(
            "Count the patches down and across. A patch holds all of its pixels' channels.",
            f"  ({down * patch} / {patch}) × ({across * patch} / {patch}) = {tokens}",
        ),
        (
            slip(
                Count(tokens * patch),
                "side-for-area",
                "The pixels are divided by a patch's side",
                "A patch is a square, so both the height and the width are divided.",
            ),
            slip(
                Count(tokens * 3),
                "channels-as-tokens",
                "Each channel makes a token",
                "The channels make a flattened patch longer. They do not make more patches.",
            ),
        ),
    )
