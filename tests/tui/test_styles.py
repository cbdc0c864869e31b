import re
from importlib import import_module
from pathlib import Path

from textual.dom import DOMNode

import app.tui

TUI = Path(app.tui.__file__).parent


def descendants(kind):
    return {kind}.union(*map(descendants, kind.__subclasses__()))


def test_every_style_names_a_widget_that_exists():
    """Textual passes over a selector that a renamed class has left behind."""
    for path in TUI.rglob("[!_]*.py"):
        import_module(".".join(("app.tui", *path.relative_to(TUI).with_suffix("").parts)))
    widgets = descendants(DOMNode)
    ours = [one for one in widgets if one.__module__.startswith("app.")]
    sheets = [vars(one).get("DEFAULT_CSS", "") for one in ours]
    sheets.append(re.sub(r"/\*.*?\*/", "", (TUI / "app.tcss").read_text(), flags=re.DOTALL))
    named = set(re.findall(r"(?<![\w#$.-])[A-Z]\w+", " ".join(sheets)))
    assert "PlotChart" in named
    assert named - {one.__name__ for one in widgets} == set()
