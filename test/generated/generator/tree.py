"""Walks syntax trees."""

from collections.abc import Iterator

from .symbols import FIELDS, GLOBALS, THIS, VISIT, Symbol
from .syntax import Syntax

PREDECLARED = frozenset((*FIELDS, *GLOBALS, THIS, VISIT))


def _members(node: Syntax) -> Iterator[tuple[str, object]]:
    for name, value in vars(node).items():
        for member in value if isinstance(value, tuple) else (value,):
            yield name, member


def children(node: Syntax) -> list[Syntax]:
    """List the node's direct parts."""
    return [member for _, member in _members(node) if isinstance(member, Syntax)]


def descendants(node: Syntax) -> list[Syntax]:
    """List the node and everything in it."""
    found = [node]
    for each in found:
        found += children(each)
    return found


def free_symbols(node: Syntax) -> list[Symbol]:
    """List what the node uses but does not declare. THIS is one of them; globals are not."""
    declared = set(PREDECLARED - {THIS})
    used: dict[Symbol, None] = {}
    for each in descendants(node):
        for name, member in _members(each):
            if isinstance(member, Symbol) and name == "declared":
                declared.add(member)
            elif isinstance(member, Symbol):
                used[member] = None
    return [symbol for symbol in used if symbol not in declared]
