"""docs/days.md lists the plan. `python -m tests.plans.test_days_page` writes its tables anew."""

import tomllib
from pathlib import Path

from tests.plans.lessons import LESSONS

PAGE = Path(__file__).parents[2] / "docs" / "days.md"
HEADER = "| Day | Lesson | Drills | Experiment | Problems |\n|---|---|---|---|---|"


def page():
    units = tomllib.loads(LESSONS[0].path.with_name("_units.toml").read_text(encoding="utf-8"))
    lines = [PAGE.read_text(encoding="utf-8").partition("\n## ")[0].rstrip()]
    for lesson in LESSONS:
        if unit := units.get(str(lesson.day)):
            lines.append(f"\n## {unit}\n\n{HEADER}")
        title = lesson.body.partition("\n")[0].removeprefix("# ")
        title += "".join(f". **Milestone: {name}**" for name in lesson.steps("milestone"))
        steps = (", ".join(lesson.steps(kind)) for kind in ("drill", "experiment", "problem"))
        lines.append(f"| {' | '.join([str(lesson.day), title, *steps])} |")
    return "\n".join(lines) + "\n"


def test_the_page_lists_every_day():
    assert PAGE.read_text(encoding="utf-8") == page()


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
