"""Cut after a few bytes

A model that writes bytes can be stopped after any of them. Here three greetings are turned into
UTF-8 and cut short. A cell counts the whole characters that are left, and its status says whether
the bytes can be read as text.

- **korean** is 안녕 친구: two syllables, a space, and two more.
- **greek** is γεια σου.
- **english** is hello friend.
"""

from drills.experiments.author import Conclusion, Experiment, Sweep

GREETINGS = {"korean": "안녕 친구", "greek": "γεια σου", "english": "hello friend"}


def cut(language: str, length: int) -> bytes:
    return GREETINGS[language].encode()[:length]


def judge(result: bytes) -> tuple[int, str]:
    whole = result.decode(errors="ignore")
    return len(whole), "text" if whole.encode() == result else "broken"


def conclude() -> Conclusion:
    costs = {language: len(text[0].encode()) for language, text in GREETINGS.items()}
    return {f"bytes_in_{language}": cost for language, cost in costs.items()}, (
        f"A Korean syllable costs {costs['korean']} bytes, a Greek letter {costs['greek']}, and an "
        f"English letter or a space {costs['english']}. A cut inside a character is not text, so a "
        "program that prints tokens as they come must hold such bytes back until the rest arrive."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("length", "Bytes kept", "1, 2, 3, 4, 6, 7, 9", low=0, high=20, whole=True),
    variants={
        "korean": lambda length: cut("korean", length),
        "greek": lambda length: cut("greek", length),
        "english": lambda length: cut("english", length),
    },
    judge=judge,
    question="Are the first bytes of the Korean greeting text?",
    statuses={"text": "They end with a whole character", "broken": "They end inside one"},
    conclude=conclude,
    labels={f"bytes_in_{name}": f"bytes a character, {name.title()}" for name in GREETINGS},
)
