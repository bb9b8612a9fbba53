"""Makes a failing case smaller while it goes on failing."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from . import expressions as e
from .model import predict
from .runner import Failure, Runner
from .statements import Idiom
from .symbols import THIS, Kind
from .syntax import Block, Case, Expression, Function, Statement, Syntax
from .tree import children, descendants, free_symbols

CANDIDATES_PER_PROGRAM = 40


def _is_node(node: Syntax) -> bool:
    """Tell whether it is an expression whose value is a node."""
    if isinstance(node, e.Name | e.Field):
        return node.symbol.kind not in (Kind.VECTOR, Kind.ARRAY, Kind.ACTION, Kind.CLOSURE)
    if isinstance(node, e.Call):
        return node.callee.returns
    if isinstance(node, e.Invoke):
        return isinstance(node.closure, e.Name) and node.closure.symbol.returns
    if isinstance(node, e.Assign):
        return _is_node(node.target)
    return isinstance(node, e.Element | e.New | e.Choice | e.Comma)


def _stand_ins(node: Syntax) -> Iterator[Syntax]:
    """Give smaller things that could take the node's place."""
    if isinstance(node, Idiom):
        return
    if isinstance(node, Statement):
        yield from (part for part in children(node) if isinstance(part, Block))
    elif _is_node(node):
        yield e.Nil()
        yield from filter(_is_node, children(node))
    elif isinstance(node, e.And | e.Not):
        yield e.Coin()


def _needs_slot(node: Syntax, field: str, index: int) -> bool:
    if isinstance(node, e.Call) and field == "arguments":
        return node.callee.parameters[index].kind in (Kind.REFERENCE, Kind.ADDRESS)
    return field in ("target", "source", "place", "places")


def _replacements(node: Syntax, field: str, index: int, part: object) -> Iterator[Syntax]:
    if isinstance(part, Syntax):
        yield from _variants(part)
        if not _needs_slot(node, field, index) and (
            field == "statements" or isinstance(part, Expression)
        ):
            yield from _stand_ins(part)


def _variants(node: Syntax) -> Iterator[Any]:
    """Give each tree that is one step smaller."""
    if isinstance(node, Idiom | e.Phrase):
        return
    for field, value in vars(node).items():
        options: list[Any] = []
        if not isinstance(value, tuple):
            options += _replacements(node, field, 0, value)
        for index, part in enumerate(value if isinstance(value, tuple) else ()):
            before, after = value[:index], value[index + 1 :]
            options += ((*before, each, *after) for each in _replacements(node, field, index, part))
            if field == "statements":
                options.append(before + after)
                if isinstance(part, Block):
                    options.append(before + part.statements + after)
        yield from (replace(node, **{field: option}) for option in options)


def _without_unused_functions(case: Case) -> Case:
    kept: list[Function] = [case.functions[-1]]
    used = set(free_symbols(kept[0]))
    for function in reversed(case.functions[:-1]):
        if function.declared in used:
            kept.append(function)
            used.update(free_symbols(function))
    return replace(case, functions=tuple(reversed(kept)))


def _candidates(case: Case) -> list[Case]:
    """List smaller cases that declare what they use, smallest first."""
    smaller = map(_without_unused_functions, _variants(case))
    whole = [each for each in smaller if set(free_symbols(each)) <= {THIS}]
    return sorted(whole, key=lambda each: len(descendants(each)))


def _step(failure: Failure, runner: Runner) -> Failure | None:
    case = failure.prediction.case
    single_rounds = [replace(case, rounds=(each,)) for each in case.rounds]
    predictions = filter(
        None, map(predict, single_rounds if len(single_rounds) > 1 else _candidates(case))
    )
    while batch := list(islice(predictions, CANDIDATES_PER_PROGRAM)):
        found = runner.first_failure(batch)
        if found and found.is_in_build == failure.is_in_build:
            return found
    return None


def shrink(failure: Failure, runner: Runner) -> Failure:
    """Give a failure of the same sort that no single step makes smaller."""
    while smaller := _step(failure, runner):
        failure = smaller
    return failure
