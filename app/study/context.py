"""What every part of the study layer works with."""

from contextlib import AbstractContextManager, ExitStack
from datetime import date
from functools import cached_property
from typing import Self

from app.study import clock
from app.study.catalog import Catalog
from app.study.home import Home
from app.study.settings import load_settings, save_settings
lazy from db.database import Database
lazy from db.store import Store
lazy from drills.core.runner import Runner

# What a waiting child imports, so that a verdict does not wait for it.
WARM = {
    "drill": (
        "drills.core.judge",
        "drills.arrays.bench",
        "drills.author",
        "drills.earlier",
        "drills.grading.score_rows",
    ),
    "problem": ("drills.core.judge", "algorithms.bench", "algorithms.author", "algorithms.shapes"),
}


class Study:
    """Each part is opened when first used, so that a command pays only for what it needs."""

    def __init__(self, home: Home | None = None, runner: Runner | None = None) -> None:
        self.home = home or Home.locate()
        self.settings, faults = load_settings(self.home.settings)
        # Faults that were stepped round, such as a broken lesson, for the front end to report.
        self.notices: list[str] = faults
        self.catalog = Catalog(self.home, self.notice)
        self.until_closed = ExitStack()
        if runner:
            self.runner = runner

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.until_closed.close()
        for name in ("runner", "db"):
            if name in vars(self):
                getattr(self, name).close()

    @cached_property
    def db(self) -> Database:
        return Database(self.home.database, self.home.backups)

    @cached_property
    def runner(self) -> Runner:
        return Runner([module for modules in WARM.values() for module in modules])

    @property
    def has_opened_database(self) -> bool:
        return "db" in vars(self) and self.db.was_opened

    @property
    def today(self) -> date:
        return clock.study_day(clock.now(), self.settings.day_starts_at)

    def reading(self) -> AbstractContextManager[Store]:
        return self.db.transaction(clock.now(), self.today, write=False)

    def writing(self) -> AbstractContextManager[Store]:
        return self.db.transaction(clock.now(), self.today, write=True)

    def notice(self, message: str) -> None:
        if message not in self.notices:
            self.notices.append(message)

    def change_settings(self, **changes: object) -> None:
        self.settings = save_settings(self.home.settings, changes)
