"""Compiles a source without running it, and prints what solve must know.

Its arguments are the source's path, and the names of some modules.
"""
import importlib.util
import sys


def main(path: str, *modules: str) -> None:
    with open(path, "rb") as source:
        try:
            code = compile(source.read(), path, "exec")
        except (SyntaxError, ValueError, RecursionError) as error:
            sys.excepthook(type(error), error.with_traceback(None), None)
            sys.exit(1)
    names = code.co_names + (("*",) if ("*",) in code.co_consts else ())
    facts = ["uses " + name for name in names]
    facts += [
        "standard " + name
        for name in modules
        if name.isidentifier()
        and not name.startswith("__")
        and importlib.util.find_spec(name)
    ]
    sys.stdout.buffer.write("\n".join(facts).encode())


main(*sys.argv[1:])
