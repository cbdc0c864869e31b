"""Starting the TUI, and the work that waits until Today is on screen."""

import gc
import sys
from importlib import import_module

from app.study.context import Study
from app.tui.app import DailyGrad
lazy from app.study.transfer import sitting

LIKELY_NEXT = ("app.tui.plan.lesson", "app.tui.practice.workbench")


def launch() -> int:
    with Study() as study:
        app = DailyGrad(study, warm_up)
        app.run()
        shown = len(study.notices)
    for notice in study.notices[shown:]:
        print(notice, file=sys.stderr)
    return app.return_code or 0


def warm_up(study: Study) -> None:
    try:
        study.runner.prepare()
        for module in LIKELY_NEXT:
            import_module(module)
    finally:
        gc.freeze()
        gc.enable()
    sitting.begin(study)
