"""Asks jedi for names, in a child process that starts with the first question."""

import asyncio
import json
import sys
from contextlib import suppress
from pathlib import Path

_SCRIPT = Path(__file__).with_name("jedi_child.py")
_PATIENCE_SECONDS = 20
_LONGEST_ANSWER = 2**22


class Completer:
    def __init__(self) -> None:
        self.process: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()

    async def names(self, head: str, tail: str) -> list[str]:
        """Every name that could stand between two pieces of source; none if jedi fails."""
        async with self._turn:
            try:
                return await asyncio.wait_for(self._ask(head, tail), _PATIENCE_SECONDS)
            except OSError, ValueError:  # timed out or died: the next question starts afresh
                await self.close()
                return []

    async def _ask(self, head: str, tail: str) -> list[str]:
        if self.process is None:
            # -I and a neutral folder keep the learner's own numpy.py out of reach.
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-I", str(_SCRIPT)),
                cwd=sys.prefix,
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.DEVNULL,
                limit=_LONGEST_ANSWER,
            )
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(json.dumps([head, tail]).encode() + b"\n")
        return list(json.loads(await self.process.stdout.readline()))

    async def close(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
