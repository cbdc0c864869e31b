"""Every path under the learner's data folder."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

lazy from platformdirs import user_data_path


@dataclass(frozen=True)
class Home:
    root: Path

    @classmethod
    def locate(cls) -> Self:
        if chosen := os.environ.get("DAILYGRAD_HOME"):
            return cls(Path(chosen).expanduser().absolute())
        return cls(user_data_path("dailygrad", appauthor=False))

    @property
    def database(self) -> Path:
        return self.root / "dailygrad.sqlite3"

    @property
    def backups(self) -> Path:
        return self.root / "backups"

    @property
    def settings(self) -> Path:
        return self.root / "settings.toml"

    @property
    def workspace(self) -> Path:
        return self.root / "workspace"

    @property
    def models(self) -> Path:
        return self.root / "models"

    @property
    def plans(self) -> Path:
        return self.root / "plans"

    @property
    def exercises(self) -> Path:
        return self.root / "exercises"

    @property
    def experiments(self) -> Path:
        return self.root / "experiments"

    @property
    def questions(self) -> Path:
        return self.root / "questions"
