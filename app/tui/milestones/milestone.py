"""A milestone: which parts are the learner's, then its curves and samples as it runs."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Static

from app.study.milestones import recording, running
from app.study.milestones.parts import Parts, parts_of
from app.study.plan import steps
from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from app.study.plan.today import Today
from app.study.practice import training_setup
from app.tui.milestones.prompt import PromptScreen
from app.tui.milestones.training_page import TrainingPage
from app.tui.shell.dialogs import ChoiceDialog, LineDialog, TextDialog
from app.tui.shell.page import Pane, StepPage, titled
from app.tui.widgets.plot import Plot, Series
from app.views import milestones as views
from app.views.text import BAD, CAUTION, GOOD, MUTED, one_line, plain
from drills.milestones.report import DEFAULT_SEED, Report


class MilestoneScreen(TrainingPage, StepPage):
    ABOUT = (
        "Your passed drills run together, and the reference stands in for the rest. Escape stops "
        "the run, and Enter goes on from there. Every finished run is kept in the Notebook."
    )
    DEFAULT_CSS = """
    MilestoneScreen {
        & #status { height: 1; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
        & #charts { display: none; height: 1fr; }
        & #charts > * { width: 1fr; height: 1fr; }
        & #words { height: 1fr; }
        &.-drawn #charts { display: block; }
        &.-drawn #words { height: auto; min-height: 3; max-height: 48%; }
    }
    """
    BINDINGS = [
        Binding("enter,ctrl+r", "run", "Run", tooltip="Run it, or go on from where it stopped"),
        Binding("escape", "stop", "Stop", tooltip="Stop the run; Enter goes on from there"),
        Binding("a", "ask", "Ask", tooltip="Prompt your model, and see each token's probability"),
        Binding("c", "charts", "Charts", tooltip="Show the other charts of this run"),
        Binding("d", "drills", "Drills", tooltip="Open a drill that this milestone lacks"),
        Binding("s", "seed", "Seed", tooltip="Train from another seed", show=False),
        Binding("ctrl+t", "introduce", "About", tooltip="See which parts are yours", show=False),
        Binding("escape", "back", "Back", tooltip="Return to the previous screen"),
    ]

    def __init__(self, step: Step) -> None:
        super().__init__(step)
        self._milestone = self.study.catalog.milestone(step.id)
        self._parts = parts_of(self.study, self._milestone)
        self._seed = DEFAULT_SEED
        self._report = Report()
        # How many charts back from the latest the learner has turned.
        self._turned = 0
        self._status = Static(id="status")
        self._words = Pane(self._milestone.title, id="words")
        self._plots = Plot(""), Plot("")
        self._boundary = titled(Static(), "Dots: it says x · blank: o")

    def heading(self, today: Today) -> str:
        return f"Milestone · {self._milestone.title}"

    def compose_body(self) -> ComposeResult:
        yield self._status
        yield Horizontal(*self._plots, self._boundary, id="charts")
        yield self._words

    def on_screen_resume(self) -> None:
        """A drill may have been passed meanwhile."""
        if self.is_busy or self.has_class("-drawn"):
            return
        self._parts = parts_of(self.study, self._milestone)
        self._words.show(views.introduction(self._milestone, self._parts), self._milestone.title)
        self._say("Enter runs it.")
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        offered = {
            "run": not self.is_busy,
            "stop": self.is_busy,
            "back": not self.is_busy,
            "seed": not self.is_busy,
            "ask": bool(self._milestone.models) and not self.is_busy,
            "drills": bool(self._parts.lacking) and not self.is_busy,
            "charts": len(self._report.charts) > self._plots_shown,
        }
        return offered.get(action, True)

    @property
    def _plots_shown(self) -> int:
        return 1 if self._report.boundary else len(self._plots)

    def action_run(self) -> None:
        setup = training_setup.setup_for(self.study, self._seed)
        self._turned = 0
        self._say("Starting…")
        self.begin(
            lambda runner, progress: running.run(runner, self._milestone, setup, progress),
            self._finish,
        )

    def action_stop(self) -> None:
        self.stop()
        self._say("Stopped. Enter goes on from here.", CAUTION)

    def show_progress(self, report: Report) -> None:
        self._status.update(views.progress_line(report), layout=False)
        if report.charts:
            self._show(report)

    def show_fault(self, message: str) -> None:
        self._say("It could not finish.", BAD)
        self._words.display = True
        self._words.show(plain(message, BAD), "What went wrong")

    def _finish(self, report: Report) -> None:
        self._show(report)
        self._words.scroll_home(animate=False)
        self._say("Done, but not yet in the Notebook.", CAUTION)
        self.shell.timekeeper.flush()
        recording.record(self.study, self._milestone, self._seed, report, self.step)
        self._say(
            "Done, and in the Notebook." + " Press a to prompt it." * bool(self._milestone.models),
            GOOD,
        )
        self.shell.refresh_today()

    def _show(self, report: Report) -> None:
        before, self._report = self._report, report
        self._parts = Parts(report.yours, report.reference)
        self.add_class("-drawn")
        if list(report.charts)[-2:] != list(before.charts)[-2:] or report.scores:
            self.refresh_bindings()
        if report.charts != before.charts or report.scores:
            self._draw_charts()
        self._boundary.display = bool(report.boundary)
        if report.boundary and report.boundary != before.boundary:
            self._boundary.update(views.boundary_picture(report.boundary), layout=False)
        words = views.findings(report)
        self._words.body.update(words if words.renderables else plain(self._milestone.about, MUTED))
        has_intervals = any(score.interval for score in report.scores.values())
        title = "Score card" + ", with 95% intervals" * has_intervals
        titled(self._words, title if report.scores else "So far")
        self._words.border_subtitle = one_line(f"{self._parts.tally} · Ctrl+T lists them")

    def _draw_charts(self) -> None:
        charts = list(self._report.charts.items())
        count = min(self._plots_shown, len(charts))
        for n, plot in enumerate(self._plots):
            plot.display = n < count
            if n < count:
                title, chart = charts[(n - count - self._turned) % len(charts)]
                series = [Series(name, points) for name, points in chart.series.items()]
                titled(plot, title).show(series, x_label=chart.x_label, log_y=chart.log_y)

    def _say(self, message: str, style: str = "") -> None:
        self._status.update(
            Text.assemble(plain(message, style), plain(f"  Seed {self._seed}", MUTED))
        )

    def action_charts(self) -> None:
        self._turned += self._plots_shown
        self._draw_charts()

    def action_ask(self) -> None:
        self.app.push_screen(PromptScreen(self._milestone, self._seed, self.step))

    def action_drills(self) -> None:
        catalog, lacking = self.study.catalog, parts_of(self.study, self._milestone).lacking
        found = [
            one for name in lacking if (one := catalog.find_exercise(catalog.built_in_id(name)))
        ]

        def solve(index: int) -> None:
            step = steps.find_step(self.study, StepKind.DRILL, found[index].id)
            self.shell.go.to_step(step, on_top=True)

        if found:
            options = [one_line(f"{one.id} · {one.title}") for one in found]
            self.shell.ask(ChoiceDialog("Drills that it lacks", options), solve)
        else:
            self.shell.say("No drill is lacking. Enter runs it on your code.")

    def action_seed(self) -> None:
        def use(text: str) -> None:
            self._seed = running.read_seed(text)
            self.action_run()

        self.shell.ask(LineDialog("Train from this seed", str(self._seed)), use)

    def action_introduce(self) -> None:
        about = views.introduction(self._milestone, self._parts)
        self.app.push_screen(TextDialog(self._milestone.title, about))
