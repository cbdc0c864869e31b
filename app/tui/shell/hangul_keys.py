"""With Hangul input on, the key marked P types ㅔ. Where no text is wanted, it still means P."""

from typing import Any

from textual import events
from textual.screen import Screen

# The standard two-set layout.
LETTERS = dict(
    zip(
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
        "qwertyuiopasdfghjklzxcvbnm",
        strict=True,
    )
)


def as_meant(event: events.Event, screen: Screen[Any]) -> events.Event:
    letter = LETTERS.get(event.character or "") if isinstance(event, events.Key) else None
    # A widget that takes text leaves no letter among the active bindings.
    return events.Key(letter, letter) if letter and letter in screen.active_bindings else event
