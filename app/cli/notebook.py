"""`notebook`: list, show, add and compare recorded tables."""

from dataclasses import asdict, replace
from pathlib import Path

import click

from app.cli.common import json_option, print_json, show, with_study
from app.study.context import Study
lazy from app.study.notebook import runs, table_reading
lazy from app.study.notebook.comparison import cell_pairs
lazy from app.study.notebook.listing import listed
lazy from app.study.notebook.runs import Recording
lazy from app.study.notebook.table_export import as_markdown
lazy from app.views.runs import comparison, run_name, run_page
lazy from app.views.text import MUTED, listing, plain

PAGE = 40
markdown_option = click.option("--markdown", is_flag=True, help="Print it as a Markdown table.")


class ListsByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        named = args and args[0] in (*self.commands, *ctx.help_option_names)
        return super().parse_args(ctx, args if named else ["list", *args])


@click.group(cls=ListsByDefault)
def notebook() -> None:
    """Recorded runs, and your own tables.

    With no command, lists them; any other words are searched for. A RUN is the reference
    in the list's first column, or `last`.
    """


@notebook.command("list")
@click.argument("query", nargs=-1)
@click.option("--limit", type=click.IntRange(1, 10**9), help=f"[default: {PAGE}; all with --json]")
@json_option
@with_study
def list_runs(study: Study, query: tuple[str, ...], limit: int | None, as_json: bool) -> None:
    """List the runs that hold every word of QUERY, the latest first."""
    limit = limit or (None if as_json else PAGE)
    found = listed(study, " ".join(query), limit)
    if as_json:
        print_json({"run": one.reference} | asdict(one) for one in found)
        return
    table = listing("run", "day", "title and conclusion")
    table.columns[0].no_wrap = table.columns[1].no_wrap = True
    for one in found:
        about = plain(run_name(one.experiment or one.title, one.settings))
        about += plain(f"\n{one.conclusion}".rstrip(), MUTED)
        table.add_row(one.reference, str(one.day), about)
    advice = "Run `dailygrad experiment ID`, or `dailygrad notebook add FILE`."
    show(table if found else f"No runs found. {advice}")
    if len(found) == limit:
        show(f"These are the latest {limit}. --limit shows more.")


notebook.add_command(list_runs, "search")


@notebook.command("show")
@click.argument("reference", metavar="RUN", default="last")
@markdown_option
@json_option
@with_study
def show_run(study: Study, reference: str, markdown: bool, as_json: bool) -> None:
    """Show one run."""
    print_recording(runs.find(study, reference), markdown=markdown, as_json=as_json)


@notebook.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--title", help="[default: a title above the header, or the file's name]")
@click.option("--hypothesis")
@click.option("--conclusion")
@click.option("--no-save", is_flag=True, help="Show how it is read, and keep nothing.")
@json_option
@with_study
def add(study: Study, file: Path, no_save: bool, as_json: bool, **words: str | None) -> None:
    """Add a table from a CSV, TSV or Markdown file."""
    found, doubts = table_reading.read_file(file)
    recording = replace(
        found,
        title=words["title"] or found.title,
        hypothesis=words["hypothesis"] or found.hypothesis,
        conclusion=words["conclusion"] or "",
    )
    if doubts:
        study.notice(doubts)
    recording = recording if no_save else runs.save(study, recording)
    print_recording(recording, as_json=as_json, most_rows=PAGE)


@notebook.command()
@click.argument("references", metavar="RUN RUN", nargs=2)
@click.option("--differences", is_flag=True, help="Leave out the cells that agree.")
@json_option
@with_study
def compare(study: Study, references: tuple[str, str], differences: bool, as_json: bool) -> None:
    """Set two runs side by side, with the differences marked."""
    first, second = (runs.find(study, reference) for reference in references)
    if as_json:
        pairs = (pair for pair in cell_pairs(first, second) if pair.differs or not differences)
        print_json(asdict(pair) | {"differs": pair.differs} for pair in pairs)
        return
    show(comparison(first, second, only_differences=differences))


def print_recording(
    recording: Recording, *, as_json: bool, markdown: bool = False, most_rows: int | None = None
) -> None:
    if as_json:
        record = asdict(recording)
        table = record.pop("table")
        print_json([{"run": recording.reference} | record | table])
    elif markdown:
        click.echo(as_markdown(recording), nl=False)
    else:
        where = f" · run {recording.reference}" if recording.key else " · not saved"
        title = plain(recording.title, "bold") + plain(where, f"not bold {MUTED}")
        show(title, run_page(recording, most_rows))
