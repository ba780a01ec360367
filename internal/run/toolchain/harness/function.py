"""Calls a function as LeetCode and Programmers do: function.py SOURCE NAME.

Standard input has the number of arguments, and then each on a line, in JSON.
What the function prints goes to standard error.
"""
import array, bisect, collections, copy, functools, heapq, itertools, json, math  # noqa: E401
import operator, random, re, string, sys, traceback, typing  # noqa: E401

WHOLE = (array, bisect, collections, copy, functools, heapq, itertools, json, math, operator, random, re, string, sys, typing)
OPENED = (string, bisect, copy, math, itertools, functools, operator, heapq, typing, collections)


def implicit_imports() -> dict:
    names = {module.__name__: module for module in WHOLE}
    for module in OPENED:
        names.update({name: getattr(module, name) for name in getattr(module, "__all__", dir(module)) if name[0] != "_"})
    names.update(pow=pow, abs=abs, maxsize=sys.maxsize, setrecursionlimit=sys.setrecursionlimit, __name__="solution")
    return names


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, (list, tuple, collections.deque)):
        is_table = any(isinstance(element, (list, tuple)) for element in value)
        return ("\n" if is_table else "\x1f").join(map(shown, value))
    return str(value)


def main() -> None:
    path, name = sys.argv[1:]
    lines = [json.loads(line) for line in sys.stdin]
    results, sys.stdout = sys.stdout, sys.stderr
    names = implicit_imports()
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), names)
    if "Solution" in names:
        sys.setrecursionlimit(550_000)  # as on LeetCode
    for first in range(1, len(lines), lines[0]):
        function = getattr(names["Solution"](), name) if "Solution" in names else names[name]
        print(shown(function(*lines[first:first + lines[0]])), file=results)
    results.flush()


try:
    main()
except Exception as error:
    # The first two frames are ours.
    traceback.print_exception(type(error), error, error.__traceback__.tb_next.tb_next)
    sys.exit(1)
