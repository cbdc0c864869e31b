"""What the app runs in a child process: a milestone, or a prompt to its models."""

import pkgutil
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from drills.core.clock import CLOCK, Overtime
from drills.core.earlier import Earlier
from drills.core.errors import Refused
from drills.milestones import your_code
from drills.milestones.catalog import MILESTONES
from drills.milestones.fine_tuning import STAGES
from drills.milestones.prompting import read_prompt, reply
from drills.milestones.report import Progress, Reply, Report, Setup
from drills.milestones.trainer import Trainer

# The largest block whose release teaches glibc's allocator to keep freed memory.
HEAP_BYTES = 30 * 2**20


def run(name: str, setup: Setup, progress: Progress | None = None) -> Report:
    milestone = MILESTONES[name]
    with training(setup, progress, milestone.drills) as trainer:
        trainer.report.scores = pkgutil.resolve_name(f"{__package__}.{milestone.script}")(trainer)
    return trainer.report


def ask(
    name: str,
    setup: Setup,
    text: str,
    temperature: float,
    draw: int,
    progress: Progress | None = None,
) -> list[Reply]:
    """Each of the milestone's models replies, after being trained if it has to be."""
    prompt = read_prompt(text)
    with training(setup, progress) as trainer:
        trained = {model: trainer.train(STAGES[model]) for model in MILESTONES[name].models}
        return [
            reply(model, one.weights, prompt, temperature, np.random.default_rng([draw, n]))
            for n, (model, one) in enumerate(trained.items())
        ]


@contextmanager
def training(
    setup: Setup, progress: Progress | None = None, drills: tuple[str, ...] = ()
) -> Iterator[Trainer]:
    """Stand the learner's files in, and turn a crash in one into a refusal that names its line."""
    keep_freed_memory()
    kit, trainer = Earlier(setup.sources), Trainer(setup, progress)
    try:
        with kit.in_use(), np.errstate(all="ignore"):
            trainer.announce("Loading your code")
            your_code.load(kit, drills)
            trainer.report.yours, trainer.report.reference = tuple(kit.yours), tuple(kit.references)
            yield trainer
            trainer.report.yours, trainer.report.reference = tuple(kit.yours), tuple(kit.references)
    except Refused:
        raise
    except (Exception, SystemExit, Overtime) as error:
        CLOCK.stop()
        if blamed := your_code.blame(error, setup.sources):
            raise Refused(blamed) from error
        if not kit.yours and isinstance(error, Exception):
            raise
        raise Refused(
            f"{trainer.report.stage} stopped outside your files, perhaps on something that one "
            f"of them returned. {your_code.described(error)}\n"
            f"Yours in this run: {', '.join(kit.yours) or 'none'}."
        ) from error
    finally:
        CLOCK.stop()


def keep_freed_memory() -> None:
    """Otherwise each step's arrays go back to the system, and faulting them in again adds half."""
    np.empty(HEAP_BYTES, np.uint8)
