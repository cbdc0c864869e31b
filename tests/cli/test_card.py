import resource
import subprocess
import sys

import pytest

from app.study.review import flashcards


@pytest.mark.slow
def test_a_card_is_added_and_edited_and_outlasts_a_full_disk(cli):
    (card,) = cli("card", "add", "Why [b]?", "Because.", "--json").records
    assert cli("card", "edit", card["id"], "--answer", "Overflow.").returncode == 0

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    assert cli("card", "edit", card["id"], "--answer", "lost", preexec_fn=no_room).returncode == 1
    assert cli("card", "--json").records == [card | {"answer": "Overflow."}]


def test_a_kill_keeps_every_card_that_was_confirmed(study):
    script = """
import itertools
from app.study import context
from app.study.review import flashcards
study = context.Study()
for n in itertools.count():
    print(flashcards.save(study, flashcards.Sides(f"{n}?", "yes")).key, flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as saving:
        confirmed = {saving.stdout.readline().decode().strip() for _ in range(5)}
        saving.kill()
    assert confirmed <= {card.key for card in flashcards.find(study)}
