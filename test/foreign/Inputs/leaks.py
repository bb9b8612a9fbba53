"""Checks extension modules under a debug Python, which knows the sum of all reference counts."""

import gc
import importlib
import sys
from collections.abc import Callable, Iterator
from types import ModuleType

# Each case gives a function and its result, or the exception that it raises.
Case = tuple[Callable[[], object], object]


def failing_items() -> Iterator[int]:
    """Give two items, and then raise."""
    yield 1000
    yield 2000
    raise OSError


def records_cases(module: ModuleType) -> Iterator[Case]:
    """Take each path of the example."""
    yield lambda: module.group_by(["a", "bc", "d"], len), {1: ["a", "d"], 2: ["bc"]}
    yield lambda: module.group_by(["a"]), TypeError
    yield lambda: module.group_by(1, len), TypeError
    yield lambda: module.group_by(["a", 2], len), TypeError
    yield lambda: module.group_by(["a"], list), TypeError
    yield lambda: module.group_by(failing_items(), str), OSError
    yield lambda: module.running_totals([1000, 2000]), [(1000, 1000), (2000, 3000)]
    yield lambda: module.running_totals(None), TypeError
    yield lambda: module.running_totals([1000, "a"]), TypeError
    yield lambda: module.running_totals(failing_items()), OSError
    yield lambda: module.checksum(b"a"), 0xE40C292C
    yield lambda: module.checksum("a"), TypeError
    yield lambda: [memo[7] is memo[7] for memo in [module.Memo(hex)]], [True]
    yield lambda: module.Memo(), TypeError
    yield lambda: module.Memo(1), TypeError
    yield lambda: module.Memo(hex)["a"], TypeError
    yield lambda: module.Memo(len)[[]], TypeError
    yield lambda: type("Subclass", (module.Memo,), {})(hex)[1], "0x1"


def api_cases(module: ModuleType) -> Iterator[Case]:
    """Take each path of python.cpp."""
    yield lambda: module.constants(0), None
    yield lambda: module.constants(1), True
    yield lambda: module.stolen([1000, 2000]), ([2000, 1000], 3000.0, "kept")
    yield lambda: module.stolen([1000]), IndexError
    yield lambda: module.added(ModuleType("target")).value, 1.5
    yield lambda: module.added(None), TypeError
    yield lambda: module.joined({"a": "b", "c": "d"}), "abcd"
    yield lambda: module.joined({"a": 1}), TypeError
    yield lambda: module.converted("path", 4), (b"path", 16)
    yield lambda: module.converted("path", "a"), TypeError
    yield lambda: module.caught(lambda: 1 / 0), "ZeroDivisionError"
    yield lambda: module.caught(sys.exit), SystemExit
    yield lambda: module.applied(max, 1000, 3000, 2000), 3000
    yield lambda: module.sorted_texts([3000, 1000]), ["1000", "3000"]
    yield lambda: module.on_thread(lambda: 1000), 1000
    yield lambda: module.Box([1]).value, [1]


def outcome(function: Callable[[], object]) -> object:
    """Give the result, or the type of the exception."""
    try:
        return function()
    except BaseException as error:
        return type(error)


def growth(function: Callable[[], object], repeats: int) -> int:
    """Tell how many references that many calls leave."""
    totals = []
    for count in (0, repeats):
        for _ in range(count):
            outcome(function)
        gc.collect()
        sys._clear_type_cache()
        totals.append(sys.gettotalrefcount())
    return totals[1] - totals[0]


def main() -> None:
    """Check the module that the command line names."""
    module = importlib.import_module(sys.argv[1])
    gc.freeze()
    cases = list((records_cases if sys.argv[1] == "records" else api_cases)(module))
    for number, (function, wanted) in enumerate(cases, 1):
        if outcome(function) != wanted:
            sys.exit(f"case {number} gave {outcome(function)!r}, and not {wanted!r}")
        growth(function, 5)
        if leaked := growth(function, 30) - growth(function, 10):
            sys.exit(f"case {number} changed the total count by {leaked} in 20 calls")
    print(len(cases), "cases leak nothing")


if __name__ == "__main__":
    main()
