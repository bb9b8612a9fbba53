"""Puts cases together as a source file, and a second one for the idioms that need it."""

from collections.abc import Sequence

from . import printer
from .idioms import INPUTS
from .setting import Setting
from .statements import Idiom
from .symbols import VISIT, Kind
from .syntax import Case, Function
from .tree import descendants
from .world import DEEDS, EMPTY, RENEW

FRAME = INPUTS / "frame.cpp"
# Each case follows one of these, and depends on nothing but the frame.
CASE_MARK = "\n// Case\n"


def _head(function: Function, name: str) -> str:
    result = printer.result_type(function.declared.returns)
    return f"{result} {name}{printer.parameters(function.body.declared)}"


def _definition(function: Function) -> str:
    name, body = function.declared.name, printer.body(function.body)
    if function.declared.kind is Kind.SUBCLASS:
        constructor = f"{name}(Node* next, Node* fixed) : Node(next, fixed) {{}}"
        override = f"{_head(function, VISIT.name)} override {body}"
        return f"struct {name} {function.specifiers}: Node {{\n{constructor}\n{override}\n}};"
    scope = "Node::" * (function.declared.kind is Kind.METHOD)
    return f"{function.specifiers}{_head(function, scope + name)} {body}"


def _idioms(function: Function) -> list[Idiom]:
    return [each for each in descendants(function) if isinstance(each, Idiom)]


def _support(function: Function) -> list[str]:
    return [each.support for each in _idioms(function) if each.support]


def _text(case: Case) -> str:
    parts = [part for each in case.functions for part in (*_support(each), _definition(each))]
    entry = case.functions[-1].declared.name
    rounds = ", ".join(f'{{{entry}, {each.coins}, "{each.deeds}"}}' for each in case.rounds)
    return CASE_MARK + "\n".join((*parts, f"static const bool added_$ = add({{{rounds}}});\n"))


def _methods(case: Case) -> str:
    methods = (each for each in case.functions if each.declared.kind is Kind.METHOD)
    return "".join(f"  {_head(each, each.declared.name)};\n" for each in methods)


def _frame(methods: str) -> str:
    deeds = (f"  case {index}: {printer.statement(x)} break;\n" for index, x in enumerate(DEEDS))
    source = FRAME.read_text()
    for part, text in {
        "constants": f"constexpr int renew = {RENEW}, empty = {EMPTY};\n",
        "methods": methods,
        "deeds": "".join(deeds),
    }.items():
        source = source.replace(f"// INSERT {part}\n", text)
    return source


def source_of(cases: Sequence[Case], setting: Setting) -> str:
    """Write a program that runs each round of each case in order."""
    numbered = list(enumerate(cases))
    methods = "".join(_methods(case).replace("$", str(number)) for number, case in numbered)
    texts = "".join(_text(case).replace("$", str(number)) for number, case in numbered)
    return f"#define PRIVATE_CLASS {setting.has_private_class:d}\n{_frame(methods)}{texts}"


def second_source_of(cases: Sequence[Case]) -> str:
    """Write the second file, or nothing if no case has a part in it. It links with any of them."""
    parts = "".join(
        f"\n{idiom.elsewhere}\n".replace("$", str(number))
        for number, case in enumerate(cases)
        for function in case.functions
        for idiom in _idioms(function)
        if idiom.elsewhere
    )
    return parts and (INPUTS / "elsewhere.cpp").read_text() + parts


def case_at(source: str, line: int) -> int | None:
    """Give the number of the case that has this line, or None if it comes before them all."""
    begun = "\n".join(source.splitlines()[:line]).count(CASE_MARK)
    return begun - 1 if begun else None
