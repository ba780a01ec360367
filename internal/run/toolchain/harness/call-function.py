"""Calls a function as LeetCode and Programmers do: call-function.py SOURCE NAME. See function.go."""
import array, bisect, collections, copy, functools, heapq, itertools, json, math  # noqa: E401
import operator, random, re, string, sys, traceback, types, typing  # noqa: E401

# LeetCode imports these modules, and all that is in the second row.
WHOLE = (array, bisect, collections, copy, functools, heapq, itertools, json, math, operator, random, re, string, sys, typing)
OPENED = (string, bisect, copy, math, random, itertools, functools, operator, heapq, typing, collections)


class CallableModule(types.ModuleType):
    """Stands for a module and its function of the same name, so that copy(a) and copy.deepcopy(a) both work."""

    def __call__(self, *args, **keywords):
        return getattr(self, self.__name__)(*args, **keywords)


def implicit_imports() -> dict:
    names = {}
    for module in OPENED:
        names.update({name: getattr(module, name) for name in getattr(module, "__all__", dir(module)) if name[0] != "_"})
    for module in WHOLE:
        name = module.__name__
        names[name] = module
        if hasattr(module, name):
            names[name] = CallableModule(name)
            vars(names[name]).update(vars(module))
    names.update(pow=pow, abs=abs, maxsize=sys.maxsize, setrecursionlimit=sys.setrecursionlimit)
    return names


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, (list, tuple, collections.deque)):
        is_grid = any(isinstance(element, (list, tuple)) for element in value)
        return ("\n" if is_grid else "\x1f").join(map(shown, value))
    return str(value)


def main() -> None:
    path, name = sys.argv[1:]
    count, *values = [json.loads(line) for line in sys.stdin]
    results = open("hop.results", "w", encoding="utf-8", newline="")
    sys.stdout = sys.stderr  # so that what it prints stays in order with its errors
    # A dataclass looks its own module up in sys.modules.
    module = sys.modules["__solution__"] = types.ModuleType("__solution__")
    module.__file__ = path
    names = vars(module)
    if name != "solution":  # Programmers imports nothing
        names.update(implicit_imports())
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), names)
    if "Solution" in names:
        sys.setrecursionlimit(550_000)  # as on LeetCode
    for first in range(0, len(values), count):
        function = getattr(names["Solution"](), name) if "Solution" in names else names[name]
        print(shown(function(*values[first:first + count])), file=results)
    results.close()


try:
    main()
except Exception as error:
    # The first two frames are ours.
    traceback.print_exception(type(error), error, error.__traceback__.tb_next.tb_next)
    sys.exit(1)
