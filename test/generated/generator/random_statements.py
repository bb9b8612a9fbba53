"""Generates statements and the bodies of functions."""

from . import expressions as e
from . import statements as s
from .random_expressions import MAX_DEPTH, SLOT_KINDS
from .random_idioms import RandomIdioms
from .random_threats import RandomThreats
from .scope import Scope
from .symbols import Kind, Ownership, Symbol
from .syntax import Block, Body, Statement


class RandomStatements(RandomThreats):
    """Keeps track of scopes as it goes."""

    def body(self, scope: Scope, parameters: tuple[Symbol, ...]) -> Body:
        """Generate a function's code."""
        lengths = (0, 0, 1, 2, 3, 4) if scope.returns else (1, 2, 3, 4, 5)
        length = self.dice.choice(lengths) // (scope.depth + 1)
        statements, scope = self.sequence(scope.declaring(*parameters), length)
        return Body(parameters, statements, self.stored_value(scope) if scope.returns else None)

    def sequence(self, scope: Scope, length: int) -> tuple[tuple[Statement, ...], Scope]:
        """Generate statements, and give the scope at their end."""
        statements: list[Statement] = []
        for index in range(length):
            is_declaration = self.dice.chance(0.6 if index < length / 2 else 0.15)
            made = self._declaration(scope) if is_declaration else self._statement(scope)
            statements.append(made)
            if isinstance(made, s.Declare | s.Bind | s.Collect):
                scope = scope.declaring(made.declared)
        if self.dice.chance(0.08) and length:
            statements += self._hand_over(scope)
        # A last use shows whether a variable has outlived its object.
        for symbol in scope.locals[-2:]:
            if self.dice.chance(0.6 if length or not scope.returns else 0.1):
                statements += self._use(scope, symbol)
        return tuple(statements), scope

    def _hand_over(self, scope: Scope) -> list[Statement]:
        """Generate a local that goes into a vector, and what comes after that."""
        local = Symbol(self.fresh("v"))
        append = s.Do(e.Append(self.vector(scope), e.Name(local)))
        after = [self._statement(scope.declaring(local)) for _ in range(self.dice.randint(0, 2))]
        return [s.Declare(local, self.new(scope)), append, *after]

    def _use(self, scope: Scope, symbol: Symbol) -> list[Statement]:
        name = e.Name(symbol)
        if symbol.kind is Kind.CLOSURE:
            return [s.Do(self.call_of(scope, symbol))]
        if symbol.kind is Kind.ACTION:
            return [s.If(name, Block((s.Do(e.Invoke(name, (self.value(scope),))),)))]
        if symbol.kind is Kind.ADDRESS and scope.can_write(symbol):
            return [s.Do(e.Assign(name, self.stored_value(scope)))]
        return [s.Do(e.Show(name))] if symbol.kind in SLOT_KINDS else []

    def _block(self, scope: Scope) -> Block:
        statements, scope = self.sequence(scope.nested(), self.dice.choice((1, 1, 2, 3)))
        return Block((*statements, self._exit(scope)) if self.dice.chance(0.25) else statements)

    def _exit(self, scope: Scope) -> Statement:
        return self.dice.pick(
            (4, lambda: self.dice.choice(scope.jumps) if scope.jumps else None),
            (3, lambda: s.Return(self.stored_value(scope) if scope.returns else None)),
            (2, lambda: s.Throw() if self.dice.spend_hazard(2) else None),
        )

    def _statement(self, scope: Scope) -> Statement:
        if self.dice.spend_hazard():
            return self.dice.pick(
                (10, lambda: s.Do(self.hazard(scope))),
                (8, lambda: self.threat(scope)),
                (1, RandomIdioms(self.dice).threat),
                (1, lambda: self._guarded_action(scope)),
                (0.5, lambda: s.If(e.Coin(), Block((s.Throw(),)))),
            )
        if scope.depth < MAX_DEPTH - 1 and self.dice.chance(0.5 / (scope.depth + 1)):
            return self._control(scope)
        return s.Do(self.effect(scope))

    def _guarded_action(self, scope: Scope) -> Statement:
        call = self.run_action(scope)
        is_named = isinstance(call.closure, e.Name)
        return s.If(call.closure, Block((s.Do(call),))) if is_named else s.Do(call)

    def _control(self, scope: Scope) -> Statement:
        label = Symbol(self.fresh("after"), Kind.LABEL)
        loop, switch = scope.targeting(label, "break", "continue"), scope.targeting(label, "break")
        return self.dice.pick(
            (4, lambda: self._if(scope)),
            (1, lambda: self._block(scope)),
            (1.5, lambda: self._pool(scope.in_pool())),
            (1, lambda: s.Twice(label, self._block(loop))),
            (2, lambda: self._walk(loop, label)),
            (3, lambda: self._each(loop, label)),
            (0.6, lambda: s.Switch(label, self._block(switch), self._block(switch))),
            (0.6, lambda: s.Labelled(label, self._block(scope.targeting(label, "goto")))),
            (1, lambda: s.Try(self._block(scope), self._block(scope))),
        )

    def _pool(self, scope: Scope) -> Statement:
        pooled = Symbol(self.fresh("v"), ownership=Ownership.AUTORELEASING)
        first = [s.Declare(pooled, self.stored_value(scope))] if self.dice.chance(0.5) else []
        return Block((*first, *self._block(scope).statements), is_pool=True)

    def _cursor(self, scope: Scope) -> s.Declare:
        return s.Declare(Symbol(self.fresh("v")), self.stored_value(scope))

    def _if(self, scope: Scope) -> Statement:
        otherwise = self._block(scope) if self.dice.chance(0.3) else Block()
        if self.dice.chance(0.7):
            return s.If(self.condition(scope), self._block(scope), otherwise)
        tested = self._cursor(scope)
        return s.If(tested, self._block(scope.declaring(tested.declared)), otherwise)

    def _walk(self, scope: Scope, label: Symbol) -> Statement:
        start = self._cursor(scope)
        return s.Walk(label, start, self._block(scope.declaring(start.declared)))

    def _each(self, scope: Scope, label: Symbol) -> Statement:
        container = self.container(scope)
        variable = Symbol(self.fresh("v"))
        if self.dice.chance(0.2):
            elements = container.symbol
            variable = Symbol(variable.name, Kind.REFERENCE, elements.ownership, elements.is_const)
        return s.Each((label, variable), container, self._block(scope.declaring(variable)))

    def _declaration(self, scope: Scope) -> Statement:
        name, can_nest = self.fresh("v"), scope.depth < MAX_DEPTH - 1
        return self.dice.pick(
            (12, lambda: self._strong(scope, name)),
            (2, lambda: self._unowned(scope, name)),
            (1.5, lambda: s.Declare(Symbol(name, Kind.SHARED), self.stored_value(scope))),
            (1.5, lambda: self._alias(scope, name)),
            (2, lambda: self._collection(scope, name)),
            (1, lambda: s.Mark(self.dice.serial())),
            (3 * can_nest, lambda: self._named_closure(scope, name)),
            (0.7 * can_nest, lambda: s.Declare(Symbol(name, Kind.ACTION), self.action(scope))),
            (
                can_nest,
                lambda: s.Defer(Symbol(name), self.closure(scope, e.Style.REFERRING_LAMBDA, 0)),
            ),
        )

    def _strong(self, scope: Scope, name: str) -> Statement:
        dice = self.dice
        if dice.chance(0.05):
            return s.Declare(Symbol(name), None)
        if dice.spend_hazard(0.15):
            return s.Declare(Symbol(name), e.Move(self.target(scope, Ownership.STRONG)))
        symbol = Symbol(name, is_const=dice.chance(0.15))
        return s.Declare(symbol, self.stored_value(scope), is_deduced=dice.chance(0.15))

    def _unowned(self, scope: Scope, name: str) -> Statement:
        ownership = self.dice.choice(
            (Ownership.WEAK, Ownership.AUTORELEASING, Ownership.UNRETAINED)
        )
        return s.Declare(Symbol(name, ownership=ownership), self.value(scope))

    def _alias(self, scope: Scope, name: str) -> Statement | None:
        place = self.place(scope)
        ownership = place.symbol.ownership
        if place.symbol.kind is Kind.THIS or ownership is Ownership.AUTORELEASING:
            return None
        kind = self.dice.choice((Kind.REFERENCE, Kind.ADDRESS))
        is_const = not scope.can_write(place.symbol) or self.dice.chance(0.2)
        return s.Bind(Symbol(name, kind, ownership, is_const), place)

    def _collection(self, scope: Scope, name: str) -> Statement:
        dice = self.dice
        kind = dice.choice((Kind.VECTOR, Kind.VECTOR, Kind.ARRAY))
        ownership = Ownership.WEAK if dice.chance(0.1) else Ownership.STRONG
        length = 2 if kind is Kind.ARRAY else dice.randint(0, 2)
        values = tuple(self.stored_value(scope) for _ in range(length))
        return s.Collect(Symbol(name, kind, ownership, dice.chance(0.2)), values)

    def _named_closure(self, scope: Scope, name: str) -> Statement:
        dice, hazards = self.dice, self.dice.hazards_left
        style, returns = dice.choice(list(e.Style)), dice.chance(0.5)
        closure = self.closure(scope, style, dice.randint(0, 2), returns)
        symbol = Symbol(name, Kind.CLOSURE, parameters=closure.body.declared, returns=returns)
        if dice.hazards_left < hazards:
            self.hazardous.add(symbol)
        return s.Declare(symbol, closure, is_deduced=dice.chance(0.8))
