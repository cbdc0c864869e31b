"""`experiment`: run one, and keep the table in the notebook."""

from contextlib import nullcontext
from dataclasses import replace
lazy from dataclasses import asdict

import click

from app.cli.common import json_option, show, with_study
from app.cli.notebook import markdown_option, print_recording
from app.study.context import Study
lazy from app.cli.common import print_json
lazy from app.cli.milestone import training_shown
lazy from app.study.notebook import experiments
lazy from app.views.prose import prose
lazy from app.views.text import labelled, listing, plain
lazy from drills.experiments.table import Brief


@click.command()
@click.argument("name", metavar="ID")
@click.option(
    "--set", "pairs", multiple=True, metavar="NAME=VALUE", help="Such as values=700..712:2."
)
@click.option(
    "--predict", multiple=True, metavar="STATUSES", help="One for each row, such as ok,ok,?,nan."
)
@click.option("--conclusion", default="", help="What you make of it.")
@click.option("--about", is_flag=True, help="Show its question and settings, without running it.")
@click.option("--no-save", is_flag=True, help="Keep nothing.")
@markdown_option
@json_option
@with_study
def experiment(
    study: Study,
    name: str,
    pairs: tuple[str, ...],
    predict: tuple[str, ...],
    conclusion: str,
    about: bool,
    no_save: bool,
    markdown: bool,
    as_json: bool,
) -> None:
    """Run an experiment, and keep its table in the notebook."""
    settings = experiments.read_settings(pairs)
    brief = experiments.describe(study, name)
    if about:
        _introduce(brief, as_json)
        return
    predictions = experiments.read_predictions(",".join(predict), brief)
    with training_shown(not no_save) if brief.trains else nullcontext() as progress:
        recording = experiments.run(
            study, name, settings, brief, predictions, progress, save_weights=not no_save
        )
    recording = replace(recording, conclusion=conclusion)
    if not no_save:
        recording = experiments.record(study, recording)
    print_recording(recording, markdown=markdown, as_json=as_json)


def _introduce(brief: Brief, as_json: bool) -> None:
    if as_json:
        print_json([asdict(brief)])
        return
    settings = listing("--set", "default", "meaning")
    for one in brief.settings:
        meaning = f"{one.help} ({', '.join(one.choices)})" if one.choices else one.help
        settings.add_row(*map(plain, (one.name, one.default, meaning)))
    show(plain(brief.title, "bold"), "", prose(brief.introduction), "", settings, "")
    show(plain(brief.question, "bold"), labelled(*brief.statuses.items()))
