"""What expressions do, according to the language reference."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from . import expressions as e
from .machine import Callee, Machine, Node, Question, ThrownError, Variables, no_throw
from .memory import Container, Lifetime, Slot, UndefinedError, Value, require
from .symbols import FIXED, NEXT, THIS, VISIT, Kind, Ownership, Symbol
from .syntax import Body, Expression
from .tree import free_symbols


def _node(value: Value) -> Node:
    if not isinstance(value, Node) or not value.count:
        raise UndefinedError
    return value


def _is_plain(place: Expression) -> bool:
    return _is_plain(place.owner) if isinstance(place, e.Field) else isinstance(place, e.Name)


class Evaluator(ABC):
    """Evaluates expressions within the machine's innermost full expression."""

    def __init__(self, machine: Machine) -> None:
        """Take the state to work on."""
        self.machine = machine

    @abstractmethod
    def run(self, body: Body, variables: Variables, arguments: Sequence[Value | Slot]) -> Value:
        """Run a function, and give its result with a reference."""

    def slot(self, place: Expression) -> Slot:
        """Find the slot that an expression names."""
        if isinstance(place, e.Element):
            slots = self.container(place.container).slots
            require(place.index < len(slots))
            return slots[place.index]
        found = self._storage(place)
        assert isinstance(found, Slot)
        return found

    def _changed(self, place: Expression) -> Container:
        """Find a container that a call changes, and hold the object that it is a field of."""
        if not isinstance(place, e.Field):
            return self.container(place)
        found = _node(self.machine.hold(self.value(place.owner))).field(place.symbol)
        assert isinstance(found, Container)
        return found

    def container(self, place: Expression) -> Container:
        """Find the container that an expression names."""
        found = self._storage(place)
        assert isinstance(found, Container)
        return found

    def _storage(self, place: Expression) -> Slot | Container:
        if isinstance(place, e.Field):
            return _node(self.value(place.owner)).field(place.symbol)
        assert isinstance(place, e.Name)
        return self.machine.variables[place.symbol]

    def is_true(self, node: Expression) -> bool:
        """Evaluate a condition."""
        match node:
            case e.Coin():
                return self.machine.coin()
            case e.Not(condition):
                return not self.is_true(condition)
            case e.And(left, right):
                return self.is_true(left) and self.is_true(right)
        return self.value(node) is not None

    def value(self, node: Expression) -> Value:
        """Evaluate a managed pointer."""
        match node:
            case e.Name() | e.Field() | e.Element():
                return self.machine.read(self.slot(node))
            case e.Nil():
                return None
            case e.New():
                return self._new(node)
            case e.Call():
                return self._call(node)
            case e.Closure():
                return self._capture(node)
            case e.Invoke(closure, arguments):
                callee = self.machine.hold(self.value(closure))
                require(callee is not None)
                return self.invoke(callee, self._held(arguments))
            case e.Choice(condition, chosen, otherwise):
                return self.value(chosen if self.is_true(condition) else otherwise)
            case e.Comma(effect, value):
                self.do(effect)
                return self.value(value)
            case e.Assign():
                return self.machine.read(self._assign(node))
            case e.Phrase(_, meaning):
                return self.value(meaning)
        raise TypeError(node)

    def do(self, node: Expression) -> None:
        """Evaluate an expression for its effects."""
        machine = self.machine
        match node:
            case e.Assign():
                self._assign(node)
            case e.Show(value, is_call):
                shown = machine.hold(self.value(value)) if is_call else _node(self.value(value))
                machine.record("=", _node(shown).number if shown else 0)
            case e.Append(vector, value):
                container = self._changed(vector)
                # Whether a field is passed by reference, which holds its object, is left open.
                if (
                    isinstance(value, e.Field)
                    and _is_plain(value)
                    and machine.choose(Question.HOLD)
                ):
                    machine.hold(self.value(value.owner))
                container.append(machine.hold(self.value(value)))
            case e.Remove(vector, is_all):
                container = self._changed(vector)
                container.truncate(0 if is_all else len(container.slots) - 1)
            case e.Swap(places):
                left, right = map(self.slot, machine.in_any_order(places))
                left.value, right.value = right.peek(), left.peek()
            case e.ForEach():
                self._for_each(node)
            case e.Ask(deed):
                machine.perform(deed)
            case e.OnThread(action, argument):
                callee, passed = self._held((action, argument))
                with no_throw(), Lifetime(machine.pools):
                    self.invoke(callee, [passed])
            case _:
                self.value(node)

    def invoke(self, callee: Value, arguments: Sequence[Value]) -> Value:
        """Call a closure."""
        if not isinstance(callee, Callee):
            raise UndefinedError
        return self.machine.adopt(self.run(callee.body, callee.captures, arguments))

    def _held(self, arguments: Sequence[Expression]) -> list[Value]:
        values: list[Value] = [None] * len(arguments)
        given = [index for index, each in enumerate(arguments) if not isinstance(each, e.Nil)]
        for index in self.machine.in_any_order(given):
            values[index] = self.machine.hold(self.value(arguments[index]))
        return values

    def _assign(self, node: e.Assign) -> Slot:
        source = self.slot(node.value.source) if isinstance(node.value, e.Move) else None
        value = source.peek() if source else self.value(node.value)
        # Whether the value is taken and held before a call in the target runs is left open.
        if not _is_plain(node.target) and self.machine.choose(Question.HOLD):
            self.machine.hold(value)
            if source:
                source.store(None)
                source = None
        target = self.slot(node.target)
        if source:
            require(source.peek() is value)
            target.take(source)
        else:
            target.store(value)
        return target

    def _new(self, node: e.New) -> Value:
        values = self._held(node.arguments)
        made = Node(self.machine, node.subclass)
        for field, value in zip((NEXT, FIXED), values, strict=True):
            if value:
                made.fields[field] = self.machine.slot(Ownership.STRONG, value)
        if node.throws:
            made.release()
            raise ThrownError
        return self.machine.adopt(made)

    def _call(self, node: e.Call) -> Value:
        machine = self.machine
        if node.receiver is None:
            return self._enter(node, machine.bodies[node.callee], {})
        receiver = machine.hold(self.value(node.receiver))
        is_weak = (
            isinstance(node.receiver, e.Place) and node.receiver.symbol.ownership is Ownership.WEAK
        )
        if not receiver and is_weak and not node.callee.returns and not node.arguments:
            return None
        owner = _node(receiver).subclass if node.callee is VISIT else node.callee
        body = machine.bodies[owner] if owner else _BASE_VISIT
        this = machine.slot(Ownership.UNRETAINED, _node(receiver))
        try:
            return self._enter(node, body, {THIS: this})
        finally:
            this.end()

    def _enter(self, node: e.Call, body: Body, variables: Variables) -> Value:
        arguments: list[Value | Slot] = [None] * len(node.arguments)
        write_backs: list[tuple[Slot, Slot]] = []
        for index in self.machine.in_any_order(range(len(arguments))):
            arguments[index] = self._pass(body.declared[index], node.arguments[index], write_backs)
        result = self.machine.adopt(self.run(body, variables, arguments))
        for target, temporary in write_backs:
            target.store(temporary.peek())
        return result

    def _pass(
        self, parameter: Symbol, argument: Expression, write_backs: list[tuple[Slot, Slot]]
    ) -> Value | Slot:
        if parameter.kind not in (Kind.REFERENCE, Kind.ADDRESS):
            return self.machine.hold(self.value(argument))
        if parameter.kind is Kind.REFERENCE:
            return self.slot(argument)
        if isinstance(argument, e.Field):
            # The object must still be there for the write-back.
            slot = _node(self.machine.hold(self.value(argument.owner))).field(argument.symbol)
            assert isinstance(slot, Slot)
        else:
            slot = self.slot(argument)
        temporary = self.machine.slot(Ownership.AUTORELEASING)
        temporary.value = slot.peek()
        # Whether the old value is held for the call is left open.
        if self.machine.choose(Question.HOLD):
            self.machine.hold(temporary.value)
        write_backs.append((slot, temporary))
        return temporary

    def _capture(self, node: e.Closure) -> Value:
        machine = self.machine
        captures: Variables = {}
        endings = []
        for symbol in free_symbols(node):
            if symbol.kind in (Kind.FUNCTION, Kind.METHOD, Kind.SUBCLASS):
                continue
            captures[symbol] = found = machine.variables[symbol]
            if node.style is e.Style.REFERRING_LAMBDA or symbol.kind in (
                Kind.REFERENCE,
                Kind.ADDRESS,
            ):
                continue
            if symbol.kind is Kind.SHARED:
                machine.cells[found].retain()
                endings.append(machine.cells[found].release)
            else:
                captures[symbol] = machine.slot(symbol.ownership, self.slot(e.Name(symbol)).peek())
                endings.append(captures[symbol].end)

        def destroy() -> None:
            for ending in machine.in_any_order(endings):
                ending()

        return machine.adopt(Callee(node.body, captures, destroy))

    def _for_each(self, node: e.ForEach) -> None:
        callee, container = self.value(node.closure), self.container(node.container)
        slots = container.slots
        for slot in slots:
            with Lifetime(self.machine.temporaries):
                self.invoke(callee, [self.machine.hold(slot.peek())])
            require(container.slots is slots)


_BASE_VISIT = Body(VISIT.parameters, (), e.Field(e.Name(THIS), NEXT))
