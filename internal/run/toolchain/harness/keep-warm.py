"""Runs a script once for each byte of standard input; see warm.go.

Where it can, it forks, so that no run sees what another did. On Windows the runs
share the process, and each gets a new main module and new streams.
"""
import ast
import atexit
import os
import sys
import threading
import types

MOST_OUTPUT = 8 << 20


def preload(tree: ast.Module) -> None:
    """Imports the standard modules that the script will, so that no run waits for them."""
    standard = getattr(sys, "stdlib_module_names", ())
    for node in tree.body:
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = [node.module]
        for name in names:
            if name in standard and name not in ("this", "antigravity"):
                try:
                    __import__(name)
                except ImportError:
                    pass


def redirect(descriptor: int, path: str, flags: int) -> None:
    opened = os.open(path, flags | getattr(os, "O_BINARY", 0), 0o600)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def run(code: types.CodeType) -> bool:
    """Runs the script as a new interpreter would, and says whether it ended well."""
    redirect(0, "input.txt", os.O_RDONLY)
    redirect(1, "warm.out", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = stdout = open(1, "w", encoding="utf-8", closefd=False)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = sys.argv[0]
    ended_well = True
    try:
        exec(code, main.__dict__)
    except SystemExit as stop:
        ended_well = not stop.code
    except BaseException:
        ended_well = False
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, stdout):
        if not stream.closed:
            stream.flush()
    main.__dict__.clear()  # which closes the files that the script opened
    return ended_well


def run_forked(code: types.CodeType) -> bool:
    child = os.fork()
    if child == 0:
        status = 1
        try:
            status = 0 if run(code) else 1
        finally:
            os._exit(status)
    return os.waitpid(child, 0)[1] == 0


def serve() -> None:
    requests, replies = os.dup(0), os.dup(1)
    own = sys.modules["__main__"]  # kept, so that its globals outlive its place in sys.modules
    del sys.argv[0]
    sys.path[0] = os.path.dirname(sys.argv[0])
    with open(sys.argv[0], "rb") as script:
        tree = ast.parse(script.read(), sys.argv[0])
    preload(tree)
    code = compile(tree, sys.argv[0], "exec")
    forks, depth = hasattr(os, "fork"), sys.getrecursionlimit()
    if forks:
        import resource
        resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT, MOST_OUTPUT))
    while os.read(requests, 1):
        ended_well = run_forked(code) if forks else run(code)
        sys.modules["__main__"] = own
        sys.setrecursionlimit(depth)
        os.write(replies, b"+" if ended_well else b"-")


serve()
