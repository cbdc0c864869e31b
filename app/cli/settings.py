"""`settings`."""

from dataclasses import asdict

import click

from app.cli.common import json_option, print_json, show, with_study
from app.study.context import Study


@click.command()
@click.argument("changes", metavar="[NAME=VALUE]...", nargs=-1)
@json_option
@with_study
def settings(study: Study, changes: tuple[str, ...], as_json: bool) -> None:
    """Show or change settings, and say where your data is."""
    if changes:
        study.change_settings(
            **{name: value for name, _, value in (c.partition("=") for c in changes)}
        )
    values = asdict(study.settings) | {"home": str(study.home.root)}
    if as_json:
        print_json([values])
    else:
        show(*(f"{name:<16}{value}" for name, value in values.items()))
