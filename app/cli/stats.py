"""`stats`."""

from dataclasses import asdict

import click
lazy from rich.constrain import Constrain

from app.cli.common import json_option, print_json, show, with_study
from app.study.context import Study
from app.study.plan.today import today
from app.study.progress.statistics import Progress, progress
lazy from app.views.progress import sections
lazy from app.views.text import plain

WIDE_SECTIONS = {"calendar": 110, "mastery": 80}
SECTION_WIDTH = 62


@click.command()
@json_option
@with_study
def stats(study: Study, as_json: bool) -> None:
    """Show your streak, time, mastery and coming reviews."""
    shown = progress(study, today(study))
    if as_json:
        print_json([_as_record(shown)])
        return
    for index, (name, title, body) in enumerate(sections(shown)):
        heading = plain("\n" * bool(index) + title, "bold")
        show(heading, Constrain(body, WIDE_SECTIONS.get(name, SECTION_WIDTH)))


def _as_record(shown: Progress) -> dict[str, object]:
    spans = {"today": 1, "week": 7, "month": 30, "year": 365}
    return asdict(shown) | {
        "minutes": {name: shown.minutes_in_last(days) for name, days in spans.items()},
        "calendar": [{"day": day, "minutes": spent} for day, spent in shown.calendar.items()],
        "coming": [
            {"day": day.day, "reviews": len(day.reviews), "minutes": day.minutes}
            for day in shown.coming
        ],
    }
