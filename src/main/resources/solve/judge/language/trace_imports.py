"""Runs a script, and logs the path of each module that it imports.

Its arguments are the log's path, the script's, and the script's arguments.
A line begins with + if another module of that name could be imported in
its place, and otherwise with -.
"""

from __future__ import annotations

import os
import sys
from importlib.machinery import PathFinder


class Tracer:
    """A finder that only watches. It stands before Python's own."""

    def __init__(self, log: str) -> None:
        self.log = open(log, "w", encoding="utf-8", buffering=1)

    def find_spec(self, name: str, path: list[str] | None, *_: object) -> None:
        specs = [PathFinder.find_spec(name, [one]) for one in path or sys.path]
        files = [os.path.abspath(s.origin) for s in specs if s and s.origin]
        if files:
            # A package also hides a module of its name in the same folder.
            hides = os.path.isfile(os.path.dirname(files[0]) + ".py")
            # A module hides a folder of its name that has no __init__.py.
            last = name.rpartition(".")[2]
            hides |= not files[0].endswith("__init__.py") and any(
                os.path.isdir(os.path.join(one, last))
                for one in path or sys.path
            )
            mark = "+" if hides or len(set(files)) > 1 else "-"
            self.log.write(mark + files[0] + "\n")


def main(log: str, *arguments: str) -> None:
    finders: list[object] = sys.meta_path  # type: ignore[assignment]
    finders.insert(finders.index(PathFinder), Tracer(log))
    sys.argv = list(arguments)
    sys.path[0] = os.path.dirname(arguments[0])
    with open(arguments[0], "rb") as file:
        code = compile(file.read(), arguments[0], "exec")
    exec(code, {"__name__": "__main__", "__file__": arguments[0]})


main(*sys.argv[1:])
