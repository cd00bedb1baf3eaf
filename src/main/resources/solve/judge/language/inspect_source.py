"""Compiles a source without running it, and prints what solve must know.

Its arguments are the source's path, and the names of some modules.
"""

import importlib.util
import sys


def is_standard(name: str) -> bool:
    return (
        name.isidentifier()
        and not name.startswith("__")
        and importlib.util.find_spec(name) is not None
    )


def imports_all_of_its_own(source: bytes) -> bool:
    """Such an import may bring in any name."""
    import ast  # It takes a while to load, and few sources need it.

    return any(
        isinstance(node, ast.ImportFrom)
        and node.names[0].name == "*"
        and not is_standard((node.module or "").split(".")[0])
        for node in ast.walk(ast.parse(source))
    )


def main(path: str, *modules: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
    try:
        code = compile(source, path, "exec")
    except (SyntaxError, ValueError, RecursionError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
    facts = ["uses " + name for name in code.co_names]
    if ("*",) in code.co_consts and imports_all_of_its_own(source):
        facts.append("uses *")
    for constant in code.co_consts:
        if isinstance(constant, type(code)) and constant.co_argcount:
            facts.append("defines " + constant.co_name)
    facts += ["standard " + name for name in modules if is_standard(name)]
    sys.stdout.buffer.write("\n".join(facts).encode())


main(*sys.argv[1:])
