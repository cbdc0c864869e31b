from dataclasses import dataclass, replace

import pytest

from db.edits import merge_edit


@dataclass(frozen=True)
class Note:
    title: str = "old"
    text: str = ""
    cells: tuple = ()


def test_edits_of_different_fields_both_stay():
    opened, edited = Note(cells=(float("nan"),)), Note("new", cells=(float("nan"),))
    assert merge_edit(opened, edited, Note(text="a", cells=(1,))) == Note("new", "a", (1,))


def test_the_later_edit_of_one_field_wins():
    assert merge_edit(Note(), Note("mine"), Note("theirs")).title == "mine"


@pytest.mark.parametrize(
    ("old", "mine", "theirs", "merged"),
    [
        ("a", "b", "a", "b"),
        ("a", "", "a", ""),
        ("", "mine", "theirs", "theirs\n\nmine"),
        ("mine", "mine too", "theirs\n\nmine", "theirs\n\nmine too"),
        ("old", "", "theirs", "theirs"),
        ("", "there", "here", "here\n\nthere"),
        ("", "same", "same", "same"),
    ],
)
def test_prose_keeps_the_words_of_both(old, mine, theirs, merged):
    texts = (replace(Note(), text=text) for text in (old, mine, theirs))
    assert merge_edit(*texts, prose=["text"]).text == merged
