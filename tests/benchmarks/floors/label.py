"""The least that a Textual program with a footer takes to launch."""

from textual.app import App
from textual.widgets import Footer, Label


class Floor(App):
    def compose(self):
        return Label("nothing to it"), Footer()


Floor().run()
