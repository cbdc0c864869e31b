"""The learner's settings, kept in a TOML file that may also be edited by hand."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

lazy import tomli_w
lazy from filelock import FileLock

from app.study.files import write_text
from app.study.text import slug, unknown
from drills.core.errors import BadField, Refused
from drills.core.exercise import read_toml

RANGES = {"budget_minutes": (10, 720), "day_starts_at": (0, 23), "tab_size": (1, 8)}
SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True)
SWITCHES |= dict.fromkeys(("false", "no", "off", "0"), False)


@dataclass(frozen=True)
class Settings:
    budget_minutes: int = 90
    day_starts_at: int = 4
    theme: str = "textual-dark"
    tab_size: int = 4
    wrap: bool = False
    line_numbers: bool = True
    completion: bool = True

    def changed(self, name: str, typed: object) -> Settings:
        current = asdict(self)
        key, text = slug(name).replace("-", "_"), str(typed).strip()
        if key not in current:
            raise unknown("setting", name, current)
        value: Any = text
        if key in RANGES:
            low, high = RANGES[key]
            if not (text.isdecimal() and len(text) < 5 and low <= (value := int(text)) <= high):
                raise BadField(key, f"must be a whole number from {low} to {high}.")
        elif isinstance(current[key], bool) and (value := SWITCHES.get(text.lower())) is None:
            raise BadField(key, "must be true or false.")
        return replace(self, **{key: value})


def load_settings(path: Path) -> tuple[Settings, list[str]]:
    """Return the settings, with defaults in place of faulty ones, and a message for each fault."""
    settings, faults = Settings(), []
    try:
        stored = read_toml(path) if path.exists() else {}
    except Refused as fault:
        return settings, [f"{fault} The default settings are in use."]
    for name, value in stored.items():
        try:
            settings = settings.changed(name, value)
        except Refused as fault:
            faults.append(f"{path}: {fault} That line is ignored.")
    return settings, faults


def save_settings(path: Path, changes: dict[str, object]) -> Settings:
    """Apply `changes` to what the file holds now, which another window may have changed."""
    with FileLock(path.with_name("dailygrad.settings-lock")):
        settings, faults = load_settings(path)
        for name, value in changes.items():
            settings = settings.changed(name, value)
        if faults:
            path.replace(path.with_suffix(".faulty.toml"))
        write_text(path, tomli_w.dumps(asdict(settings)))
    return settings
