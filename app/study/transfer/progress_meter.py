"""How long work tells a front end how far it has got."""

from collections.abc import Callable, Iterable, Iterator

# Called with what is being done, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]
UPDATES = 100


def silent(doing: str, done: int, total: int) -> None:
    """Report to no one."""


def tracked[Item](
    items: Iterable[Item], total: int, doing: str, progress: Progress
) -> Iterator[Item]:
    for done, item in enumerate(items):
        if done % (total // UPDATES + 1) == 0:
            progress(doing, done, total)
        yield item
