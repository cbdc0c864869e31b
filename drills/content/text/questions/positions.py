"""Positions as waves and as turns."""

import math
from random import Random

from drills.questions.keys import Count, Number
from drills.questions.posing import lines, num
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "positions"


@kind("pair-angle", "The angle of a pair", TOPIC)
def pair_angle(rng: Random) -> Question:
    pair, position = rng.randint(1, 3), 10 * rng.randint(2, 15)
    width, base = rng.choice([(8, 10_000), (8, 256), (16, 256)])
    speed = base ** (-2 * pair / width)
    return Question(
        f"A head is {width} wide, and RoPE's base is {base}. By what angle, in radians, does pair "
        f"{pair} turn at position {position}? The first pair is pair 0.",
        Number(position * speed),
        lines(
            "The angle is the position times the pair's speed.",
            f"  {base}^(−2 × {pair} / {width}) = {num(speed)}",
            f"  {position} × {num(speed)} = {num(position * speed)}",
        ),
        (
            slip(
                position * math.sqrt(speed),
                "pair-exponent",
                "The speeds fall at the wrong rate",
                "The exponent of pair i is −2i / h.",
            ),
            slip(
                position / speed,
                "speeds-rise",
                "Later pairs turn faster, not slower",
                "The exponent is negative, so every speed after the first is below 1.",
            ),
        ),
    )


@kind("turned-pair", "Turning a pair", TOPIC)
def turned_pair(rng: Random) -> Question:
    (a, b), (cos, sin) = rng.sample(range(1, 9), 2), rng.choice([(0.6, 0.8), (0.8, 0.6)])
    new_a = round(a * cos - b * sin, 6)
    return Question(
        f"RoPE turns the pair ({a}, {b}) by an angle whose cosine is {cos} and whose sine is "
        f"{sin}. What is the pair's second number afterwards?",
        Number(a * sin + b * cos),
        lines(
            "The new b is a · sin + b · cos, from the old a and b.",
            f"  {a} × {sin} + {b} × {cos} = {num(a * sin + b * cos)}",
        ),
        (
            slip(
                round(b * cos - a * sin, 6),
                "turned-backwards",
                "The pairs turn the wrong way",
                "The minus belongs to the first number: (1, 0) turns towards (0, 1).",
            ),
            slip(
                new_a * sin + b * cos,
                "turned-value-reused",
                "The new b is made from the new a",
                "Both new numbers come from the old pair.",
            ),
        ),
    )


@kind("same-score-position", "Only the distance counts", TOPIC)
def same_score_position(rng: Random) -> Question:
    key, distance, moved = rng.randint(2, 9), rng.randint(2, 9), 10 * rng.randint(3, 20)
    return Question(
        f"Under RoPE, a query at position {key + distance} scores a key at position {key}. The "
        f"query moves to position {moved}. Where must the key stand to be sure of the same score?",
        Count(moved - distance),
        lines(
            f"The key must still be {distance} places before the query.",
            f"  {moved} − ({key + distance} − {key}) = {moved - distance}",
        ),
        (
            slip(
                Count(moved + distance),
                "wrong-sign",
                "A sign is flipped",
                "The direction counts too. The key stood before the query.",
            ),
            slip(
                Count(key),
                "keys-not-turned",
                "Only the queries are turned",
                "Both are turned, and the score depends on the difference of their angles.",
            ),
        ),
    )
