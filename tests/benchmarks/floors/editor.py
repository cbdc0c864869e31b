"""Textual's own code editor, with nothing added, on the file that is named."""

import sys
from pathlib import Path

from textual.app import App
from textual.widgets import TextArea


class Floor(App):
    def compose(self):
        editor = TextArea.code_editor(Path(sys.argv[1]).read_text("utf-8"), language="python")
        editor.cursor_blink = False
        yield editor


Floor().run()
