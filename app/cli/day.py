"""`today` and `plan`."""

from dataclasses import asdict

import click
lazy from rich.table import Table

from app.cli.common import json_option, print_json, show, with_study
from app.study.context import Study
from app.study.plan import position
from app.study.plan.overview import PlanView
from app.study.plan.plans import find_plan, plan_names
from app.study.plan.today import Today, today
lazy from app.study.plan.steps import start_at
lazy from app.views import today_rows as view
lazy from app.views.text import MUTED, plain
lazy from app.views.today_rows import day_line

DAYS_LISTED = 60


@click.command("today")
@json_option
@with_study
def show_today(study: Study, as_json: bool) -> None:
    """Show today's reviews and steps."""
    now = today(study)
    if as_json:
        print_json([_as_record(now)])
        return
    rows = Table.grid(padding=(0, 3))
    if now.reviews_due or now.reviews_done:
        rows.add_row(view.review_line(now), plain(view.review_remark(now), MUTED))
    for offer in now.offers + now.skipped:
        is_next = offer.step == now.next_step and not now.reviews
        line = view.step_line(offer.step, offer.state, is_next)
        rows.add_row(line, plain(view.step_remark(offer), MUTED))
    show(plain(now.heading, "bold"), plain(view.standing(now), MUTED), "", rows)


@click.command()
@click.argument("name", required=False)
@click.option("--start", type=int, metavar="DAY", help="Go on from this day.")
@click.option(
    "--all", "every", is_flag=True, help=f"List every day, not the {DAYS_LISTED} nearest."
)
@json_option
@with_study
def plan(study: Study, name: str | None, start: int | None, every: bool, as_json: bool) -> None:
    """List the plan's days; with NAME, switch to that plan."""
    chosen = find_plan(study, name) if name else position.active_plan(study)
    if name or start is not None:
        start_at(study, chosen, start)
    days = PlanView(study, chosen).around_current(len(chosen) if every else DAYS_LISTED)
    if start and any(d.day.number == start and d.state == "finished" for d in days):
        study.notice(f"Day {start} is finished, so Today goes on from the next one open.")
    if as_json:
        print_json(
            {"plan": chosen.name, "day": d.day.number, "title": d.day.title, "state": d.state}
            for d in days
        )
        return
    others = ", ".join(other for other in plan_names(study) if other != chosen.name)
    show(f"Plan: {chosen.name}" + f" (others: {others})" * bool(others), *map(day_line, days))


def _as_record(now: Today) -> dict[str, object]:
    steps = [
        {
            "kind": offer.step.kind,
            "id": offer.step.id,
            "done": offer.done,
            "state": offer.state,
            "minutes": offer.minutes,
            "suggested": offer.suggested,
        }
        for offer in now.offers
    ]
    return {
        "day": now.day.number,
        "title": now.day.title,
        "steps": steps,
        "reviews_due": now.reviews_due,
        "streak": now.streak,
        "plan": now.day.plan,
        "date": now.date,
        "reviews": [asdict(review) for review in now.reviews],
        "minutes": now.minutes,
        "budget": now.budget,
    }
