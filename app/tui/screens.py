"""Which screen shows what. Each loads when it is first opened."""

from typing import Any

from textual.screen import Screen

from app.study.plan.days import Day, Step
from app.study.plan.step_kinds import StepKind
from app.study.review.due_reviews import Review
from app.tui.shell.navigation import DestinationName
lazy from app.study.review.flashcards import Sides
lazy from app.tui.milestones.milestone import MilestoneScreen
lazy from app.tui.mistakes.mistake_book import MistakeBookScreen
lazy from app.tui.notebook.day_note import DayNoteDialog
lazy from app.tui.notebook.experiment import ExperimentScreen
lazy from app.tui.notebook.notebook import NotebookScreen
lazy from app.tui.plan.lesson import LessonScreen
lazy from app.tui.plan.outside_step import OutsideStepScreen
lazy from app.tui.plan.plan import PlanScreen
lazy from app.tui.plan.summary import DaySummary
lazy from app.tui.practice.playground_screen import PlaygroundScreen
lazy from app.tui.practice.questions import QuestionsScreen
lazy from app.tui.practice.workbench import Workbench
lazy from app.tui.progress.progress import ProgressScreen
lazy from app.tui.review.card_form import CardForm
lazy from app.tui.review.card_list import CardListScreen
lazy from app.tui.review.card_review import CardReview
lazy from app.tui.review.mend import ChoosingMend
lazy from app.tui.review.short_reviews import FreshQuestionScreen, SelfRatedScreen
lazy from app.tui.review.solve_again import SolveAgain
lazy from app.tui.shell.settings import SettingsForm
lazy from app.tui.transfer.export import ExportForm


class AllScreens:
    def of_destination(self, name: DestinationName) -> Screen[Any] | None:
        match name:
            case "today":
                return None  # it is always at the bottom of the stack
            case "plan":
                return PlanScreen()
            case "mistakes":
                return MistakeBookScreen()
            case "cards":
                return CardListScreen()
            case "notebook":
                return NotebookScreen()
            case "progress":
                return ProgressScreen()
            case "playground":
                return PlaygroundScreen()
            case "note":
                return DayNoteDialog()
            case "export":
                return ExportForm()
            case "settings":
                return SettingsForm()

    def of_step(self, step: Step) -> Screen[Any]:
        match step.kind:
            case StepKind.LESSON:
                return LessonScreen(step)
            case StepKind.QUESTIONS:
                return QuestionsScreen(step)
            case StepKind.DRILL | StepKind.PROBLEM:
                return Workbench(step)
            case StepKind.EXPERIMENT:
                return ExperimentScreen(step)
            case StepKind.MILESTONE:
                return MilestoneScreen(step)
            case StepKind.TODO | StepKind.EXTERNAL:
                return OutsideStepScreen(step)

    def of_review(self, review: Review) -> Screen[Any]:
        match review.form:
            case "mend":
                return ChoosingMend(review)
            case "card":
                return CardReview(review)
            case "question":
                return FreshQuestionScreen(review)
            case "self":
                return SelfRatedScreen(review)
            case "solve":
                return SolveAgain(review)

    def of_new_card(self, about: str) -> Screen[Any]:
        return CardForm(Sides(about=about))

    def of_finished_day(self, day: Day) -> Screen[Any]:
        return DaySummary(day)
