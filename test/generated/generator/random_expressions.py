"""Generates expressions. They release nothing, except where the dice allow a hazard."""

from abc import ABC, abstractmethod

from . import expressions as e
from .dice import Dice
from .scope import Scope
from .symbols import CALLBACK, CHILDREN, FIXED, NEXT, PEER, VISIT, Kind, Ownership, Symbol
from .syntax import Body, Expression
from .world import RENEW

SLOT_KINDS = (Kind.POINTER, Kind.SHARED, Kind.REFERENCE, Kind.ADDRESS, Kind.THIS)
MAX_DEPTH = 3


class RandomExpressions(ABC):
    """The part of the generator that the others build on."""

    def __init__(self, dice: Dice) -> None:
        """Start with no functions to call."""
        self.dice = dice
        self.functions: list[Symbol] = []
        self.hazardous: set[Symbol] = set()
        self._depth = 0

    @abstractmethod
    def body(self, scope: Scope, parameters: tuple[Symbol, ...]) -> Body:
        """Generate a function's code."""

    def fresh(self, prefix: str) -> str:
        """Give a new name."""
        return f"{prefix}{self.dice.serial()}"

    def place(self, scope: Scope) -> e.Place:
        """Generate a slot for a node."""
        while True:
            place = self._any_place(scope)
            if place.symbol.ownership is not Ownership.WEAK or self.dice.spend_hazard(2):
                return place

    def _any_place(self, scope: Scope) -> e.Place:
        dice = self.dice
        kind = dice.choices((e.Name, e.Field, e.Element), (6, 3, 1))[0]
        if kind is e.Name:
            return e.Name(dice.choice(scope.visible(*SLOT_KINDS)))
        if kind is e.Field:
            return e.Field(self.owner(scope), dice.choice((NEXT, NEXT, NEXT, FIXED, PEER)))
        return e.Element(self.container(scope), int(dice.chance(0.2)))

    def target(self, scope: Scope, *ownerships: Ownership) -> e.Place:
        """Generate a slot that can be stored to, with one of the ownerships if any are given."""
        while True:
            place = self.place(scope)
            if scope.can_write(place.symbol) and place.symbol.ownership in (
                ownerships or Ownership
            ):
                return place

    def owner(self, scope: Scope) -> Expression:
        """Generate a value that is likely not to be nil."""
        if self.dice.chance(0.25):
            return self.value(scope)
        names = scope.visible(*SLOT_KINDS)
        return e.Name(self.dice.choice([x for x in names if x.ownership is not Ownership.WEAK]))

    def container(self, scope: Scope) -> e.Name | e.Field:
        """Generate a vector or an array."""
        if self.dice.chance(0.3):
            return e.Field(self.owner(scope), CHILDREN)
        return e.Name(self.dice.choice(scope.visible(Kind.VECTOR, Kind.ARRAY)))

    def vector(self, scope: Scope) -> e.Name | e.Field:
        """Generate a vector that can be changed."""
        while True:
            found = self.container(scope)
            if found.symbol.kind is Kind.VECTOR and scope.can_write(found.symbol):
                return found

    def value(self, scope: Scope) -> Expression:
        """Generate a node or nil."""
        if self._depth >= MAX_DEPTH:
            return e.Name(self.dice.choice(scope.visible(*SLOT_KINDS)))
        self._depth += 1
        made = (
            self._hazardous_value(scope) if self.dice.spend_hazard(0.4) else self._calm_value(scope)
        )
        self._depth -= 1
        return made

    def stored_value(self, scope: Scope) -> Expression:
        """Generate a value for a slot or a result, which can be new without being a hazard."""
        return self.dice.pick(
            (7, lambda: self.value(scope)), (2, lambda: self.new(scope)), (0.3, e.Nil)
        )

    def _calm_value(self, scope: Scope) -> Expression:
        return self.dice.pick(
            (10, lambda: self.place(scope)),
            (3, lambda: self.call(scope, needs_result=True, is_calm=True)),
            (1, lambda: e.Choice(self.condition(scope), self.value(scope), self.value(scope))),
        )

    def _hazardous_value(self, scope: Scope) -> Expression:
        return self.dice.pick(
            (3, lambda: self.new(scope)),
            (4, lambda: self.call(scope, needs_result=True)),
            (1, lambda: self.call_of(scope, VISIT)),
            (2, lambda: e.Comma(self.hazard(scope), self.value(scope))),
            (1, lambda: e.Assign(self.target(scope, Ownership.STRONG), self.stored_value(scope))),
            (1, lambda: e.Choice(self.condition(scope), self.new(scope), self.stored_value(scope))),
        )

    def new(self, scope: Scope) -> e.New:
        """Generate a new node."""
        first, second = (
            self.stored_value(scope) if self.dice.chance(p) else e.Nil() for p in (0.7, 0.4)
        )
        subclasses = [each for each in self.functions if each.kind is Kind.SUBCLASS]
        if subclasses and self.dice.chance(0.6):
            return e.New((first, second), self.dice.choice(subclasses))
        return e.New((first, second), throws=self.dice.chance(0.03))

    def condition(self, scope: Scope) -> Expression:
        """Generate a condition."""
        return self.dice.pick(
            (5, e.Coin),
            (3, lambda: self.value(scope)),
            (1, lambda: e.Not(self.value(scope))),
            (1, lambda: e.And(self.value(scope), self.condition(scope))),
        )

    def call(
        self, scope: Scope, *, needs_result: bool = False, is_calm: bool = False
    ) -> Expression | None:
        """Generate a call of an earlier function or closure, if there is one that fits."""
        callees = [
            each
            for each in (*self.functions, *scope.visible(Kind.CLOSURE))
            if (each.returns or not needs_result) and not (is_calm and each in self.hazardous)
        ]
        return self.call_of(scope, self.dice.choice(callees)) if callees else None

    def call_of(self, scope: Scope, callee: Symbol) -> Expression:
        """Generate a call of this function or closure."""
        arguments = tuple(self._argument(scope, each) for each in callee.parameters)
        match callee.kind:
            case Kind.CLOSURE:
                return e.Invoke(e.Name(callee), arguments)
            case Kind.SUBCLASS:
                return e.Call(VISIT, arguments, e.New((self.value(scope), e.Nil()), callee))
            case Kind.METHOD:
                return e.Call(callee, arguments, self.owner(scope))
        return e.Call(callee, arguments)

    def _argument(self, scope: Scope, parameter: Symbol) -> Expression:
        match parameter.kind:
            case Kind.ACTION:
                return self.action(scope)
            case Kind.REFERENCE:
                return self.target(scope, Ownership.STRONG)
            case Kind.ADDRESS:
                while True:
                    place = self.target(scope, Ownership.STRONG, Ownership.WEAK)
                    if not isinstance(place, e.Element) and place.symbol.kind is Kind.POINTER:
                        return place
        return self.new(scope) if self.dice.chance(0.1) else self.value(scope)

    def closure(self, scope: Scope, style: e.Style, arity: int, returns: bool = False) -> e.Closure:
        """Generate a lambda or a block."""
        parameters = tuple(Symbol(self.fresh("p")) for _ in range(arity))
        return e.Closure(style, self.body(scope.in_closure(style, returns), parameters))

    def _action_slot(self, scope: Scope) -> e.Place:
        if self.dice.chance(0.2):
            return e.Field(self.owner(scope), CALLBACK)
        return e.Name(self.dice.choice(scope.visible(Kind.ACTION)))

    def action(self, scope: Scope) -> Expression:
        """Generate a block that takes a node."""
        if scope.depth < MAX_DEPTH and self.dice.chance(0.8):
            return self.closure(scope, e.Style.BLOCK, 1)
        return self._action_slot(scope)

    def run_action(self, scope: Scope) -> e.Invoke:
        """Generate a call of a block in a slot."""
        return e.Invoke(self._action_slot(scope), (self.value(scope),))

    def _store_action(self, scope: Scope) -> Expression | None:
        target = self._action_slot(scope)
        value = e.Nil() if self.dice.chance(0.2) else self.action(scope)
        return e.Assign(target, value) if scope.can_write(target.symbol) else None

    def _for_each(self, scope: Scope) -> Expression:
        container = e.Name(self.dice.choice(scope.visible(Kind.VECTOR, Kind.ARRAY)))
        return e.ForEach(container, self.closure(scope, self.dice.choice(list(e.Style)), 1))

    def effect(self, scope: Scope) -> Expression:
        """Generate an effect that is no hazard in itself."""
        locals_ = [
            x for x in scope.locals if x.kind in (Kind.POINTER, Kind.SHARED) and scope.can_write(x)
        ]
        return self.dice.pick(
            (4, lambda: e.Show(self.value(scope))),
            (2, lambda: e.Show(self.owner(scope), is_call=False)),
            (
                3,
                lambda: (
                    e.Assign(e.Name(self.dice.choice(locals_)), self.value(scope))
                    if locals_
                    else None
                ),
            ),
            (2, lambda: self.call(scope, is_calm=True)),
            (1, lambda: e.Append(self.vector(scope), self.stored_value(scope))),
            (0.4 * (scope.depth < 2), lambda: self._for_each(scope)),
        )

    def ask(self) -> Expression:
        """Generate a request to the other thread."""
        dice = self.dice
        return e.Ask(dice.choice((RENEW, dice.randrange(1, RENEW))), dice.chance(0.5))

    def hazard(self, scope: Scope) -> Expression:
        """Generate an effect that can release."""
        dice, strong = self.dice, Ownership.STRONG
        return dice.pick(
            (6, lambda: e.Assign(self.target(scope), e.Nil())),
            (3, lambda: e.Assign(e.Name(dice.choice(Scope().visible(Kind.POINTER))), e.Nil())),
            (6, lambda: e.Assign(self.target(scope), self.stored_value(scope))),
            (2, lambda: e.Assign(self.target(scope, strong), e.Move(self.target(scope, strong)))),
            (1, lambda: e.Swap((self.target(scope, strong), self.target(scope, strong)))),
            (2, lambda: e.Remove(self.vector(scope), dice.chance(0.6))),
            (5, lambda: self.call(scope)),
            (1, lambda: self.call_of(scope, VISIT)),
            (3, lambda: self.new(scope)),
            (2, lambda: self._store_action(scope)),
            (1, self.ask),
            (0.4, lambda: e.OnThread(self.action(scope), self.value(scope))),
        )
