"""The homes that are timed. A generated one is cached, and each benchmark gets its own copy."""

import hashlib
import shutil
import sys
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from app.study.context import Study
from app.study.home import Home
from app.study.review import schedule
from db.connections import connect
from db.models import HISTORY
from db.schema import SCHEMA
from tests.benchmarks import history, specimens

# Every timed program runs at this moment; a generated history ends the day before.
NOW = datetime(2037, 1, 14, 12)
CACHE = Path(tempfile.gettempdir()) / "dailygrad-benchmark"


def copy_of(days, folder):
    """Return a home at `folder` that holds `days` days of history."""
    shutil.copytree(_cached(days), folder)
    return folder


def generate(root, days):
    with Study(Home(root)) as study:
        study.db.open()
        if not days:
            return
        learner = history.Learner(study)
        learner.live(days, last=NOW.date() - timedelta(days=1))
        connection = connect(study.home.database)
        connection.execute("PRAGMA cache_size = -200000")
        connection.execute("BEGIN")
        for model in HISTORY:
            _insert(connection, model, learner.rows[model.__tablename__])
        connection.execute("COMMIT")
        connection.close()
        cards = {(event["exercise"], event["mistake"]) for event in learner.rows["card_event"]}
        with study.writing() as store:
            for exercise, mistake in sorted(cards):
                schedule.rebuild(store, exercise, mistake)


def _insert(connection, model, rows):
    fields = model.model_fields
    defaults = {
        name: field.default
        for name, field in fields.items()
        if not field.is_required() and not field.default_factory
    }
    names = ", ".join(f'"{name}"' for name in fields)
    values = ", ".join(f":{name}" for name in fields)
    sql = f"INSERT INTO {model.__tablename__} ({names}) VALUES ({values})"
    connection.executemany(sql, (defaults | row for row in rows))


def _cached(days):
    root = CACHE / f"{days}-days-{_recipe()}"
    if not root.exists():
        print(f"Generating {days:,} days of history in {root}", file=sys.stderr)
        for stale in CACHE.glob(f"{days}-days-*"):
            shutil.rmtree(stale)
        partial = root.with_suffix(".partial")
        generate(partial, days)
        partial.rename(root)
    return root


def _recipe():
    """Changes with the schema, the generator and the list of exercises."""
    code = [
        Path(file).read_text("utf-8") for file in (__file__, history.__file__, specimens.__file__)
    ]
    exercises = Study(Home(CACHE / "unused")).catalog.exercise_folders
    return hashlib.sha256(repr([SCHEMA, code, list(exercises)]).encode()).hexdigest()[:8]
