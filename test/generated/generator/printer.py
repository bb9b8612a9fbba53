"""Writes syntax as dialect source."""

import textwrap
from collections.abc import Iterable

from . import expressions as e
from . import statements as s
from .symbols import THIS, Kind, Ownership, Symbol
from .syntax import Block, Body, Expression, Statement


def declaration(symbol: Symbol) -> str:
    """Write a variable or a parameter with its type."""
    pointer, const = f"{symbol.ownership.value}Node*", " const" * symbol.is_const
    slot = pointer + const
    match symbol.kind:
        case Kind.SHARED:
            return f"__block {slot} {symbol.name}"
        case Kind.REFERENCE:
            return f"{slot}& {symbol.name}"
        case Kind.ADDRESS:
            is_out = symbol.ownership is Ownership.AUTORELEASING
            return f"Node** {symbol.name}" if is_out else f"{slot}* {symbol.name}"
        case Kind.VECTOR:
            return f"std::vector<{pointer}>{const} {symbol.name}"
        case Kind.ARRAY:
            return f"{slot} {symbol.name}[2]"
        case Kind.ACTION:
            return f"Action {symbol.name}"
    return f"{slot} {symbol.name}"


def parameters(symbols: Iterable[Symbol]) -> str:
    """Write a parameter list."""
    return f"({', '.join(map(declaration, symbols))})"


def result_type(returns: bool) -> str:
    """Write a result type."""
    return "Node*" if returns else "void"


def body(node: Body) -> str:
    """Write a function's braces."""
    last = [s.Return(node.result)] if node.result else []
    return statement(Block((*node.statements, *last)))


def _list(values: Iterable[Expression]) -> str:
    return ", ".join(map(expression, values))


def _typed(node: Expression) -> str:
    """Write a value so that its type is exactly Node*."""
    match node:
        case e.Comma(effect, value):
            return f"({expression(effect)}, {_typed(value)})"
        case (
            e.Nil() | e.Name(Symbol(kind=Kind.THIS)) | e.New(subclass=Symbol()) | e.New(throws=True)
        ):
            return f"static_cast<Node*>({expression(node)})"
    return _operand(node)


def _operand(node: Expression) -> str:
    needs_parentheses = isinstance(node, e.New | e.Assign | e.Choice | e.And | e.Closure)
    return f"({expression(node)})" if needs_parentheses else expression(node)


def _member(owner: Expression | None, name: str) -> str:
    return name if owner is None or owner == e.Name(THIS) else f"{_typed(owner)}->{name}"


def _call(node: e.Call) -> str:
    arguments = (
        f"&{expression(argument)}" if parameter.kind is Kind.ADDRESS else expression(argument)
        for parameter, argument in zip(node.callee.parameters, node.arguments, strict=True)
    )
    return f"{_member(node.receiver, node.callee.name)}({', '.join(arguments)})"


def _closure(node: e.Closure) -> str:
    head, result = parameters(node.body.declared), result_type(node.body.result is not None)
    if node.style is e.Style.BLOCK:
        return f"^{result}{head} {body(node.body)}"
    capture = "=" if node.style is e.Style.COPYING_LAMBDA else "&"
    return f"[{capture}]{head} -> {result} {body(node.body)}"


def expression(node: Expression) -> str:
    """Write an expression."""
    match node:
        case e.Name(symbol):
            return f"(*{symbol.name})" if symbol.kind is Kind.ADDRESS else symbol.name
        case e.Field(owner, symbol):
            return _member(owner, symbol.name)
        case e.Element(container, index):
            return f"{expression(container)}[{index}]"
        case e.Phrase(text):
            return text
        case e.Nil():
            return "nullptr"
        case e.New(arguments, subclass, throws):
            name = subclass.name if subclass else "Stillborn" if throws else "Node"
            return f"new {name}({_list(arguments)})"
        case e.Call():
            return _call(node)
        case e.Closure():
            return _closure(node)
        case e.Invoke(closure, arguments):
            return f"{_operand(closure)}({_list(arguments)})"
        case e.OnThread(action, argument):
            return f"onThread({_list((action, argument))})"
        case e.Ask(deed, is_atomic):
            return f"{'askAtomically' if is_atomic else 'askUnderLock'}({deed})"
        case e.Choice(condition, chosen, otherwise):
            return f"{_typed(condition)} ? {_typed(chosen)} : {_operand(otherwise)}"
        case e.Comma(effect, value):
            return f"({_list((effect, value))})"
        case e.Move(source):
            return f"std::move({expression(source)})"
        case e.Assign(target, value):
            return f"{expression(target)} = {expression(value)}"
        case e.Swap(places):
            return f"std::swap({_list(places)})"
        case e.Append(vector, value):
            return f"{expression(vector)}.push_back({expression(value)})"
        case e.Remove(vector, is_all):
            return f"{expression(vector)}.{'clear' if is_all else 'pop_back'}()"
        case e.ForEach(container, closure):
            name = expression(container)
            return f"std::for_each(std::begin({name}), std::end({name}), {expression(closure)})"
        case e.Show(value, is_call):
            return (
                f"show({expression(value)})" if is_call else f"record('=', {_member(value, 'id')})"
            )
        case e.Coin():
            return "coin()"
        case e.Not(condition):
            return f"!{_typed(condition)}"
        case e.And(left, right):
            return f"{_typed(left)} && {_typed(right)}"
    raise TypeError(node)


def _declare(node: s.Declare) -> str:
    symbol = node.declared
    if node.value is None:
        return declaration(symbol)
    if node.is_deduced:
        return f"{'const ' * symbol.is_const}auto {symbol.name} = {_typed(node.value)}"
    if isinstance(node.value, e.Closure) and symbol.kind is Kind.CLOSURE:
        head, result = parameters(node.value.body.declared), result_type(symbol.returns)
        if node.value.style is e.Style.BLOCK:
            return f"{result} (^{symbol.name}){head} = {expression(node.value)}"
        return f"std::function<{result}{head}> {symbol.name} = {expression(node.value)}"
    return f"{declaration(symbol)} = {expression(node.value)}"


def _branch(node: Block) -> str:
    """Write the body of a loop or `if`, without braces where it needs none."""
    match node.statements:
        case (s.Do() | s.Return() | s.Throw() | s.Jump() as only,):
            return statement(only)
    return statement(node)


def statement(node: Statement) -> str:
    """Write a statement."""
    match node:
        case Block(statements, is_pool):
            lines = textwrap.indent("".join(f"{statement(each)}\n" for each in statements), "  ")
            return f"{'@autoreleasepool ' * is_pool}{{\n{lines}}}"
        case s.Do(effect):
            return f"{expression(effect)};"
        case s.Idiom(text):
            return text
        case s.Declare():
            return f"{_declare(node)};"
        case s.Bind(symbol, place):
            return (
                f"{declaration(symbol)} = {'&' * (symbol.kind is Kind.ADDRESS)}{expression(place)};"
            )
        case s.Collect(symbol, values):
            return f"{declaration(symbol)} = {{{', '.join(map(_typed, values))}}};"
        case s.Mark(number):
            return f"Mark mark{number}{{{number}}};"
        case s.Defer(symbol, closure):
            return f"Defer {symbol.name}{{{expression(closure)}}};"
        case s.If(condition, then, otherwise):
            test = _declare(condition) if isinstance(condition, s.Declare) else _typed(condition)
            rest = f" else {_branch(otherwise)}" if otherwise.statements else ""
            return f"if ({test}) {_branch(then)}{rest}"
        case s.Twice(_, block):
            return f"for (int turn = 0; turn < 2; ++turn) {_branch(block)}"
        case s.Walk(_, start, block):
            name = start.declared.name
            return f"for ({_declare(start)}; {name}; {name} = {name}->next) {_branch(block)}"
        case s.Each((_, variable), container, block):
            return f"for ({declaration(variable)} : {expression(container)}) {_branch(block)}"
        case s.Switch(_, heads, rest):
            return (
                f"switch (+coin()) {{\ncase 1: {statement(heads)}\ndefault: {statement(rest)}\n}}"
            )
        case s.Labelled(label, block):
            return f"{statement(block)}\n{label.name}:;"
        case s.Jump(keyword, label):
            return f"goto {label.name};" if keyword == "goto" else f"{keyword};"
        case s.Return(value):
            return f"return {expression(value)};" if value else "return;"
        case s.Throw():
            return "throw 0;"
        case s.Try(block, handler):
            return f"try {statement(block)} catch (int) {statement(handler)}"
    raise TypeError(node)
