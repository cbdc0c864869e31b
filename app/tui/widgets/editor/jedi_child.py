"""A script that answers one JSON line of names for each JSON line of [head, tail] source.

It runs apart from the app because jedi holds the interpreter for a second or more at a time and
swaps sys.path as it works. It ends when its input closes, so it cannot outlive the app.
"""

import json
import sys

import jedi  # type: ignore[import-untyped]


def names_between(head: str, tail: str) -> list[str]:
    project = jedi.Project(sys.prefix, sys_path=sys.path, smart_sys_path=False)
    script = jedi.Script(head + tail, project=project, environment=jedi.InterpreterEnvironment())
    lines = head.split("\n")
    return [completion.name for completion in script.complete(len(lines), len(lines[-1]))]


def main() -> None:
    answers, sys.stdout = sys.stdout, sys.stderr  # an inspected module may print
    for request in sys.stdin:
        try:
            names = names_between(*json.loads(request))
        except Exception:  # jedi fails in many ways on unfinished code; all mean "no names"
            names = []
        print(json.dumps(names), file=answers, flush=True)


if __name__ == "__main__":
    main()
