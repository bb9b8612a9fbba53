"""Puts cases together as one source file."""

from collections.abc import Sequence
from pathlib import Path

from . import printer
from .symbols import VISIT, Kind
from .syntax import Case, Function
from .world import DEEDS, EMPTY, RENEW

FRAME = Path(__file__).resolve().parent.parent / "Inputs" / "frame.cpp"
_CASE_MARK = "// Case"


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


def _shared_functions() -> list[str]:
    deeds = "".join(
        f"case {number}: {printer.statement(deed)} break;\n" for number, deed in enumerate(DEEDS)
    )
    return [
        f"static void doDeed(int deed) {{\nswitch (deed) {{\n{deeds}}}\n}}",
        f"constexpr int renew = {RENEW}, empty = {EMPTY};",
    ]


def source_of(cases: Sequence[Case]) -> str:
    """Write a program that runs each round of each case in order."""
    parts = {"methods": [], "functions": _shared_functions(), "rounds": []}
    for number, case in enumerate(cases):
        methods = (each for each in case.functions if each.declared.kind is Kind.METHOD)
        entry = case.functions[-1].declared.name
        for part, lines in {
            "methods": [f"  {_head(each, each.declared.name)};" for each in methods],
            "functions": [f"\n{_CASE_MARK}", *map(_definition, case.functions)],
            "rounds": [f'  {{{entry}, {each.coins}, "{each.deeds}"}},' for each in case.rounds],
        }.items():
            parts[part] += [line.replace("$", str(number)) for line in lines]
    source = FRAME.read_text()
    for part, lines in parts.items():
        source = source.replace(f"// INSERT {part}", "\n".join(lines))
    return source


def case_at(source: str, line: int) -> int | None:
    """Give the number of the case that has this line, or None if it comes before them all."""
    begun = source.splitlines()[:line].count(_CASE_MARK)
    return begun - 1 if begun else None
