"""`add`, `new` and `verify`."""

import re
import sys
from collections import Counter
from pathlib import Path
lazy import shlex

import click

from app.cli.common import (
    END_OF_INPUT,
    has_terminal,
    json_option,
    print_json,
    show,
    warn,
    with_study,
)
from app.cli.making import agrees_to_run, example_option, make_or_ask, read_code, show_made
from app.study.context import Study
from app.study.errors import Refused
from app.study.text import counted, printable
lazy from app.study.authoring import add_day, templates
lazy from app.study.authoring.add_day import AddedDay, DayDraft
lazy from app.study.authoring.making.folder import Request
lazy from app.study.authoring.making.lessons import lesson_code, needs_making
lazy from app.study.authoring.posts.reading import LARGEST_POST
lazy from app.study.authoring.verify import VerifyResult
lazy from app.study.authoring.verify import verify as check
lazy from app.study.authoring.verify_targets import find_content
lazy from app.study.plan.days import Step
lazy from app.views.text import BAD, CAUTION, plain
lazy from app.views.today_rows import kind_label, step_line
lazy from drills.core.exercise import content_id
lazy from drills.core.text import decode, size_in_words

plan_option = click.option(
    "--plan", "plan_name", metavar="NAME", help="Add to this plan; a new name starts one."
)
TO_EDIT = {
    "drill": "Edit statement.md, reference.py and cases.py first",
    "problem": "Edit statement.md, reference.py and cases.py first",
    "experiment": "Edit its sweep, variants and judge",
    "question": "Edit its prompt, answer and slips",
    "day": "Write its lesson and list its steps",
}


@click.command()
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@plan_option
@click.option("--title", default="", help="Use this title, not the text's own.")
@click.option("--yes", "-y", is_flag=True, help="Take every proposed step without asking.")
@click.option("--run-code", is_flag=True, help="Run its code, to make drills of its functions.")
@click.option("--no-steps", is_flag=True, help="Add the lesson alone.")
@json_option
@with_study
def add(
    study: Study,
    file: Path,
    plan_name: str | None,
    title: str,
    yes: bool,
    run_code: bool,
    no_steps: bool,
    as_json: bool,
) -> None:
    """Make a day of a post: copied text, Markdown, a web page or a notebook; - reads a pipe."""
    plan = add_day.target_plan(study, plan_name)
    if str(file) == "-":
        draft = add_day.draft_from_text(study, _standard_input(), with_steps=not no_steps)
    else:
        draft = add_day.draft_from_file(study, file, with_steps=not no_steps)
    unconfirmed = not (yes or draft.has_own_steps) and len(draft.steps) > 1
    added = add_day.already_added(study, plan, draft)
    if added is None:
        steps = draft.steps
        if unconfirmed and not as_json and has_terminal():
            steps, unconfirmed = _confirmed(draft, title), False
        functions = [step.function for step in steps if needs_making(study, step)]
        if functions and not (run_code or yes or as_json) and has_terminal():
            run_code = agrees_to_run(functions, lesson_code(draft.lesson))
        added = add_day.add_with_drills(study, plan, draft, steps, title, may_run_code=run_code)
    elif run_code:
        added = add_day.add_drills_later(study, plan, added, draft)
    if as_json:
        print_json([_day_record(added)])
        return
    _show_day(added)
    if unconfirmed and added.is_new:
        show("With no terminal to ask on, every proposed step was kept. Edit the file to drop one.")


@click.command()
@click.argument("kind", type=click.Choice(list(TO_EDIT), case_sensitive=False))
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@click.option(
    "--from", "file", type=click.Path(path_type=Path), help="Make it from a function in this file."
)
@click.option("--function", default="", metavar="NAME", help="Which function or class of the file.")
@example_option
@plan_option
@json_option
@with_study
def new(
    study: Study,
    kind: str,
    words: tuple[str, ...],
    file: Path | None,
    function: str,
    examples: tuple[str, ...],
    plan_name: str | None,
    as_json: bool,
) -> None:
    """Make a drill or problem --from a working function, or write a small example to edit."""
    if file and kind in ("drill", "problem") and plan_name is None:
        request = Request(
            "drill" if kind == "drill" else "problem",
            " ".join(words).removesuffix(".py"),
            read_code(file),
            file.name,
            function,
            examples,
        )
        show_made(make_or_ask(study, request, may_ask=not as_json), as_json)
        return
    if file or function or examples:
        raise click.UsageError(
            "--function and --example go with --from FILE, which makes a drill or a problem."
        )
    if kind == "day":
        added = templates.new_day(study, " ".join(words), plan_name)
        path, name = added.path, added.day.id
    elif plan_name is not None:
        raise click.UsageError(f"--plan is for days. A day lists a {kind} among its steps.")
    else:
        path = templates.new_content(study, kind, " ".join(words))
        name = content_id(path)
    if as_json:
        print_json([{"kind": kind, "id": name, "path": str(path)}])
        return
    target = shlex.quote(str(path)) if kind == "day" else name
    show(f"Wrote {path}", f"{TO_EDIT[kind]}, then run: dailygrad verify {target}")
    if kind != "day":
        step = f"questions: [{name}]" if kind == "question" else f"{kind}: {name}"
        show(f"To put it in a day, add this to the day's steps:  - {step}")


@click.command()
@click.argument("path", required=False)
@click.option("--quick", is_flag=True, help="Leave out the search for missing cases.")
@json_option
@with_study
def verify(study: Study, path: str | None, quick: bool, as_json: bool) -> None:
    """Check content: a file, a folder or an id; with no PATH, all of it."""
    content = find_content(study, path)
    results = []
    counting = not as_json and sys.stderr.isatty()
    for result in check(study, content, mutate=not quick):
        results.append(result)
        if counting:
            click.echo("\r\x1b[K", nl=False, err=True)
        if as_json:
            print_json([vars(result) | {"path": str(result.path), "ok": not result.faults}])
        elif result.faults or result.warnings:
            _show_faults(result)
        if counting and len(results) < len(content):
            click.echo(f"Checked {len(results):,} of {len(content):,}…", nl=False, err=True)
    if not as_json:
        show(_summary(results))
    if any(result.faults for result in results):
        raise SystemExit(1)


def _standard_input() -> str:
    if sys.stdin and sys.stdin.isatty():
        warn(f"Paste the lesson, then press {END_OF_INPUT} on a new line.")
    data = sys.stdin.buffer.read(LARGEST_POST + 1) if sys.stdin else b""
    if len(data) > LARGEST_POST:
        raise Refused(f"The input is larger than the limit of {size_in_words(LARGEST_POST)}.")
    return decode(data, "The input")


def _confirmed(draft: DayDraft, title: str) -> tuple[Step, ...]:
    lesson, *proposed = draft.steps
    show(plain(title or draft.title, "bold"), "It suggests these steps:")
    for number, step in enumerate(proposed, 1):
        own = "from the post's code" * bool(step.function)
        show(f"  {number:>2}  {kind_label(step):<11}{step.id}  {step.url}{own}".rstrip())
    numbers = click.prompt(
        "Keep which as steps? all, none, or numbers such as 1 3-4",
        default="all",
        value_proc=lambda typed: read_choice(typed, len(proposed)),
    )
    return (lesson, *(proposed[number - 1] for number in numbers))


def read_choice(typed: str, count: int) -> list[int]:
    """Return the chosen numbers, in the order typed."""
    text = re.sub(r"\s*[-–~]\s*", "-", typed.strip().lower())
    if text in ("a", "all", "y", "yes"):
        return list(range(1, count + 1))
    if text in ("n", "no", "none", "0"):
        return []
    numbers: list[int] = []
    for part in re.split(r"[\s,;.]+", text.strip(" ,;.")):
        span = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", part)
        if not span or not 1 <= (low := int(span[1])) <= (high := int(span[2] or low)) <= count:
            raise click.BadParameter(f'"{printable(part)}" is not a number from 1 to {count}.')
        numbers += range(low, high + 1)
    return list(dict.fromkeys(numbers))


def _day_record(added: AddedDay) -> dict[str, object]:
    day = added.day
    return {
        "added": added.is_new,
        "plan": day.plan,
        "day": day.number,
        "id": day.id,
        "title": day.title,
        "steps": [_step_record(step) for step in day.steps],
        "path": str(added.path),
        "not_made": [vars(one) for one in added.not_made],
    }


def _step_record(step: Step) -> dict[str, object]:
    record: dict[str, object] = {"kind": step.kind, "id": step.id, "url": step.url}
    if step.function:
        record["function"] = step.function
    if step.choice:
        record["or"] = [other.id for other in step.others_in_choice]
    return record


def _show_day(added: AddedDay) -> None:
    day = added.day
    if not added.is_new:
        drills = [step_line(step, "open") for step in day.steps if step.function]
        end = "with these drills from its code:" if drills else "so nothing was added."
        show(f"This lesson is already day {day.number} of {day.plan}, {end}", *drills)
    else:
        plan = f"a new plan, {day.plan}" if added.starts_plan else day.plan
        show(f"Added day {day.number} of {plan}: {day.title}")
        show(*(step_line(step, "open") for step in day.steps))
    show(*(f"No drill was made of {one.function}. {one.cause}" for one in added.not_made))
    if any(one.cause == add_day.NOT_RUN for one in added.not_made):
        show("To allow that, add the post again with --run-code.")
    start = f"dailygrad plan {shlex.quote(day.plan)} --start {day.number}"
    show(f"File: {added.path}", f"To go to it now: {start}")


def _show_faults(result: VerifyResult) -> None:
    mark, colour = ("✗", BAD) if result.faults else ("!", CAUTION)
    show(plain(f"{mark} {result.kind} {result.id}", f"bold {colour}"))
    show(*(f"  {fault}" for fault in (*result.faults, *result.warnings)))


def _summary(results: list[VerifyResult]) -> str:
    kinds = Counter(result.kind for result in results)
    faults = sum(len(result.faults) for result in results)
    checked = ", ".join(counted(count, kind) for kind, count in kinds.items()) or "nothing"
    return f"Checked {checked}: {counted(faults, 'fault') if faults else 'no faults'}."
