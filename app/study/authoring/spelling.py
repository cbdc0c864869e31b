"""Naming a misspelt key or file, with the nearest right one."""

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    return next(iter(get_close_matches(name.lower(), list(known), n=1, cutoff=cutoff)), "")


def stray_keys(
    path: Path, keys: Iterable[str], known: Collection[str], where: str = ""
) -> Iterator[str]:
    for key in keys:
        if key not in known:
            near = nearest(key, known)
            repair = f"Rename it to `{near}`." if near else f"Use only {', '.join(known)}."
            yield f"{path}: nothing reads the key `{key}`{where}. {repair}"
