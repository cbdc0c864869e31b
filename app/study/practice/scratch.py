"""Running code to see what it prints: a lesson's snippet, or the learner's own file."""

import ast
import textwrap
import warnings
from collections.abc import Callable, Sequence

from app.study.context import Study
from app.study.plan.days import Day
from app.study.practice.snippets import Snippet
from app.study.practice.workspace import WorkspaceFile
from app.study.text import slug
from drills.core.script import Printed
from drills.core.verdict import Halt

TIME_LIMIT_S = 55
DIVIDER = "# ---- Only what follows shows its output. ----"


def scratch_file(study: Study, day: Day, snippets: Sequence[Snippet]) -> WorkspaceFile:
    """The last snippet, below those that came before it. The learner's changes are kept."""
    *earlier, last = snippets
    parts = [*(_harmless(one.code) for one in earlier), DIVIDER] if earlier else []
    name = f"{slug(day.scope)}-{last.number}"
    path = study.home.workspace / "scratch" / f"{name.replace('-', '_')}.py"
    return WorkspaceFile(study, path, f"scratch/{name}", "\n\n".join([*parts, last.code]) + "\n")


def run_script(
    study: Study,
    source: str,
    show: Callable[[Printed], None],
    *,
    as_session: bool = False,
    is_problem: bool = False,
) -> None:
    """In a session, as at Python's prompt, an error stops only its own statement."""
    hidden = source.partition(DIVIDER)[0].count("\n") if DIVIDER in source else 0
    try:
        study.runner.run(
            "drills.core.script:run_script",
            limit=TIME_LIMIT_S,
            progress=show,
            source=source,
            hidden_lines=hidden,
            as_session=as_session,
            given="algorithms.pasted:names_for" if is_problem else "",
        )
    except Halt as halt:
        late = f"It was stopped after {TIME_LIMIT_S} s. `dailygrad track` runs longer scripts."
        why = late if halt.verdict.status == "timeout" else halt.verdict.summary
        show(Printed(0, why, is_error=True))


def _harmless(code: str) -> str:
    """A sketch that Python cannot read would stop the whole file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(code)
    except SyntaxError, ValueError, RecursionError:
        return textwrap.indent(code, "# ")
    return code
