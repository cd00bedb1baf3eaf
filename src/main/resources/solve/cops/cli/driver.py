"""Calls a solution's start and nextMove for solve, which referees."""

from __future__ import annotations

import importlib.util
import operator
import os
import sys
import time
from types import ModuleType


def has_changed(alleys: list[list[bool]], given: list[list[bool]]) -> bool:
    """She may have put anything in it, such as NumPy's rows."""
    try:
        return alleys != given
    except ValueError:
        return True


def load(path: str) -> ModuleType:
    """She finds her modules beside her source, as a script does."""
    sys.path[0] = os.path.dirname(path)
    spec = importlib.util.spec_from_file_location("solve_source", path)
    assert spec and spec.loader
    solution = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(solution)
    except (EOFError, ValueError) as error:
        raise RuntimeError(
            "the source must define start and nextMove, and no main of its"
            " own: solve reads the input and calls them"
        ) from error
    return solution


def main() -> None:
    questions = os.fdopen(os.dup(0))
    answers = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    printed = sys.stdout
    solution = load(sys.argv[1])
    n = int(questions.readline())
    alleys = [
        [cell == "1" for cell in questions.readline().split()]
        for _ in range(n)
    ]
    given = [row[:] for row in alleys]
    called, cop = "start", solution.start(n, alleys)
    waited = 0
    while True:
        if not hasattr(cop, "__index__"):
            sys.exit(f"{called} returned {cop!r}, expected a corner")
        corner = max(-2**31, min(operator.index(cop), 2**31 - 1))
        if not printed.closed:
            printed.flush()
        asked = time.monotonic_ns()
        os.write(answers, b"\1solve-move %d %d\n" % (corner, waited))
        robber = questions.readline()
        if not robber:
            return
        waited += time.monotonic_ns() - asked
        if int(robber) < 0:  # The last question: has the array changed?
            cop = has_changed(alleys, given)
        else:
            called, cop = "nextMove", solution.nextMove(int(robber))


main()
