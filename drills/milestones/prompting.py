"""Reading what the learner types to a model, and the model's reply token by token."""

import difflib
import re
import unicodedata
from dataclasses import dataclass

import numpy as np

from drills import earlier as drill
from drills.core.errors import Refused
from drills.milestones import corpus, scoring
from drills.milestones.catalog import Model
from drills.milestones.corpus import END, IDS, WORD, WORDS, Sum, decode, encode
from drills.milestones.model import CONTEXT, Params, next_logits, spoken, write
from drills.milestones.report import Reply, Token

LONGEST_PROMPT = 500
LIKELIEST_SHOWN = 5
SUM = re.compile(r"(what(?: is|['’]?s)\s*)?([0-9]{1,2})\s*(?:\+|plus)\s*([0-9]{1,2})\s*([=?.\s]*)")
# The corpus writes 7 + 25 as 07 + 25.
LONE_TERM = re.compile(r"(?<![0-9])[0-9](?= ?[+=])")


@dataclass(frozen=True)
class Prompt:
    ids: list[int]
    # If it asks for a sum.
    terms: Sum | None = None


def read_prompt(text: str) -> Prompt:
    """A question goes into the chat template. Anything else is the start of a document."""
    if len(text) > LONGEST_PROMPT:
        raise Refused(f"The prompt is longer than the limit of {LONGEST_PROMPT} characters.")
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    if found := SUM.fullmatch(text):
        terms = int(found[2]), int(found[3])
        if found[1] or found[4].strip() == "?":
            return Prompt(encode(corpus.chat(corpus.question(terms))), terms)
        return Prompt(encode(f"{END} {corpus.bare_sum(terms)}"), terms)
    text = LONE_TERM.sub(r"0\g<0>", text)
    words = WORD.findall(text)
    if unknown := next((word for word in words if word not in IDS), None):
        near = difflib.get_close_matches(unknown, WORDS, n=1, cutoff=0.7)
        known = " ".join(word for word in WORDS if word not in corpus.SPECIAL_TOKENS)
        advice = f"Did you mean {near[0]}?" if near else f"It knows these: {known}"
        raise Refused(f'Your model has no token for "{unknown[:40]}". {advice}')
    if len(words) > CONTEXT - 2:
        raise Refused(
            f"Your model has room for a prompt of {CONTEXT - 2} tokens, not {len(words)}."
        )
    return Prompt(encode(corpus.chat(text) if words[:1] == ["what"] else f"{END} {text}"))


def reply(
    model: Model, weights: Params, prompt: Prompt, temperature: float, rng: np.random.Generator
) -> Reply:
    new = write(weights, prompt.ids, rng, temperature)
    tokens = []
    for place, token in enumerate(new):
        probs = drill.softmax(next_logits(weights, prompt.ids + new[:place]))
        likeliest = tuple((WORDS[n], float(probs[n])) for n in np.argsort(-probs)[:LIKELIEST_SHOWN])
        tokens.append(Token(WORDS[token], float(probs[token]), likeliest))
    right = None
    if prompt.terms:
        chance = scoring.chances(weights, [prompt.ids], [prompt.terms])[0]
        right = corpus.answer(prompt.terms), float(chance)
    shown = decode(prompt.ids).removeprefix(END).strip()
    return Reply(model, shown, spoken(new), tuple(tokens), right)
