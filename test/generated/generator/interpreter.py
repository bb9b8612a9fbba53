"""What statements and functions do, according to the language reference."""

from collections.abc import Sequence
from dataclasses import dataclass

from . import expressions as e
from . import statements as s
from .evaluator import Evaluator
from .machine import ThrownError, Variables, no_throw
from .memory import Container, Counted, Lifetime, Slot, Value, require
from .symbols import NEXT, Kind, Symbol
from .syntax import Block, Body, Expression, Statement


@dataclass
class _Returned:
    value: Value


# How a statement was left, if not by its end or by an exception.
Exit = s.Jump | _Returned | None


def _ends_loop(leaving: Exit, label: Symbol) -> bool:
    return leaving is not None and leaving != s.Jump("continue", label)


def _beyond(leaving: Exit, label: Symbol) -> Exit:
    return None if isinstance(leaving, s.Jump) and leaving.label is label else leaving


class Interpreter(Evaluator):
    """Runs statements."""

    def run(self, body: Body, variables: Variables, arguments: Sequence[Value | Slot]) -> Value:
        """Run a function, and give its result with a reference."""
        machine = self.machine
        outer, machine.variables = machine.variables, machine.globals | variables
        machine.call_depth += 1
        try:
            with Lifetime(machine.scopes):
                for parameter, argument in zip(body.declared, arguments, strict=True):
                    if isinstance(argument, Slot):
                        machine.variables[parameter] = argument
                    else:
                        self._introduce(parameter).store(argument)
                leaving = self._sequence((*body.statements, s.Return(body.result)))
        finally:
            machine.variables = outer
            machine.call_depth -= 1
        assert isinstance(leaving, _Returned)
        return leaving.value

    def execute(self, node: Statement) -> Exit:
        """Run a statement in the machine's innermost scope."""
        machine = self.machine
        machine.step()
        match node:
            case s.Do(effect):
                with Lifetime(machine.temporaries):
                    self.do(effect)
            case Block(statements, is_pool=False):
                with Lifetime(machine.scopes):
                    return self._sequence(statements)
            case Block(statements):
                with Lifetime(machine.pools):
                    return self.execute(Block(statements))
            case s.Declare():
                self._declare(node)
            case s.Idiom(_, meaning):
                return self._sequence(meaning)
            case s.Return(value):
                return self._return(value)
            case s.If():
                return self._if(node)
            case s.Bind(symbol, place):
                with Lifetime(machine.temporaries):
                    machine.variables[symbol] = self.slot(place)
            case s.Collect():
                self._collect(node)
            case s.Mark(number):
                machine.scopes[-1].at_end(lambda: machine.record("~", number))
            case s.Defer():
                self._defer(node)
            case s.Twice(label, body):
                leaving = self.execute(body)
                return _beyond(leaving if _ends_loop(leaving, label) else self.execute(body), label)
            case s.Walk(label):
                return _beyond(self._walk(node), label)
            case s.Each((label, _)):
                return _beyond(self._each(node), label)
            case s.Switch(label, heads, rest):
                return _beyond(self._sequence((heads, rest) if machine.coin() else (rest,)), label)
            case s.Labelled(label, body):
                return _beyond(self.execute(body), label)
            case s.Jump():
                return node
            case s.Throw():
                raise ThrownError
            case s.Try(body, handler):
                try:
                    return self.execute(body)
                except ThrownError:
                    return self.execute(handler)
            case _:
                raise TypeError(node)
        return None

    def _sequence(self, statements: Sequence[Statement]) -> Exit:
        for statement in statements:
            if leaving := self.execute(statement):
                return leaving
        return None

    def _introduce(self, symbol: Symbol) -> Slot:
        machine = self.machine
        machine.variables[symbol] = slot = machine.slot(symbol.ownership)
        if symbol.kind is Kind.SHARED:
            machine.cells[slot] = Counted(slot.end)
            machine.scopes[-1].at_end(machine.cells[slot].release)
        else:
            machine.scopes[-1].at_end(slot.end)
        return slot

    def _declare(self, node: s.Declare) -> None:
        slot = self._introduce(node.declared)
        with Lifetime(self.machine.temporaries):
            if isinstance(node.value, e.Move):
                slot.take(self.slot(node.value.source))
            elif node.value:
                slot.store(self.value(node.value))

    def _collect(self, node: s.Collect) -> None:
        machine, is_array = self.machine, node.declared.kind is Kind.ARRAY
        container = Container(node.declared.ownership, machine.pools)
        # Compilers differ on how a half-built list is unwound.
        with no_throw(), Lifetime(machine.temporaries):
            for value in node.values:
                container.append(self.value(value))
        machine.variables[node.declared] = container
        machine.scopes[-1].at_end(lambda: container.end(is_array=is_array))

    def _defer(self, node: s.Defer) -> None:
        self._declare(s.Declare(node.declared, node.closure))
        callee = self.slot(e.Name(node.declared)).peek()

        def call() -> None:
            with no_throw(), Lifetime(self.machine.temporaries):
                self.invoke(callee, [])

        self.machine.scopes[-1].at_end(call)

    def _return(self, result: Expression | None) -> Exit:
        with Lifetime(self.machine.temporaries):
            value = self.value(result) if result else None
            if value:
                value.retain()
            return _Returned(value)

    def _test(self, condition: Expression) -> bool:
        with Lifetime(self.machine.temporaries):
            return self.is_true(condition)

    def _if(self, node: s.If) -> Exit:
        with Lifetime(self.machine.scopes):
            condition = node.condition
            if isinstance(condition, s.Declare):
                self._declare(condition)
                condition = e.Name(condition.declared)
            return self.execute(node.then if self._test(condition) else node.otherwise)

    def _walk(self, node: s.Walk) -> Exit:
        cursor = e.Name(node.start.declared)
        with Lifetime(self.machine.scopes):
            self._declare(node.start)
            while self._test(cursor):
                if _ends_loop(leaving := self.execute(node.body), node.declared):
                    return leaving
                self.execute(s.Do(e.Assign(cursor, e.Field(cursor, NEXT))))
        return None

    def _each(self, node: s.Each) -> Exit:
        machine = self.machine
        label, variable = node.declared
        with Lifetime(machine.temporaries):
            container = self.container(node.container)
            slots = container.slots
            for slot in slots:
                with Lifetime(machine.scopes):
                    if variable.kind is Kind.REFERENCE:
                        machine.variables[variable] = slot
                    else:
                        self._introduce(variable).store(slot.peek())
                    leaving = self.execute(node.body)
                if _ends_loop(leaving, label):
                    return leaving
                require(container.slots is slots)
        return None
