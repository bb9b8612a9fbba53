"""Generates a value that is used after whatever held it has let go, which chance seldom does."""

from . import expressions as e
from . import statements as s
from .random_expressions import RandomExpressions
from .scope import Scope
from .symbols import FIRST, FIXED, LIST, NEXT, SECOND, Kind, Ownership, Symbol
from .syntax import Block, Body, Expression, Statement

_FAMILY = e.New((e.New(), e.Nil()))


class RandomThreats(RandomExpressions):
    """Combines a holder, a way to read from it, a way to clear it and a way to use the value."""

    def threat(self, scope: Scope) -> Block:
        """Generate the whole, in braces of its own."""
        declarations, holder = self._holder(scope)
        source = self._source(holder)
        is_in_field = source is not holder and self.dice.chance(0.6)
        cleared = e.Field(holder, NEXT) if is_in_field else holder
        if self.dice.chance(0.3):
            other = self.dice.choice((e.Nil(), self.owner(scope)))
            source = e.Choice(e.Coin(), *self.dice.choice(((source, other), (other, source))))
        effect = e.Assign(cleared, self.dice.choice((e.Nil(), e.New())))
        # Lambdas may not capture a __block variable, and blocks may not change any other local.
        if holder.symbol.kind is Kind.SHARED:
            styles = [e.Style.BLOCK]
        else:
            styles = [e.Style.REFERRING_LAMBDA] if declarations else list(e.Style)
        style = self.dice.choice(styles)
        clearing = self._clearing(effect, style, is_global=not declarations)
        return Block((*declarations, *self._exposure(holder, source, clearing, style)))

    def _holder(self, scope: Scope) -> tuple[list[Statement], e.Place]:
        dice = self.dice
        if dice.chance(0.4):
            return [], dice.choice((e.Name(FIRST), e.Name(SECOND), e.Element(e.Name(LIST), 0)))
        made = dice.choice((_FAMILY, e.New((e.Nil(), e.New())), self.new(scope)))
        symbol = Symbol(self.fresh("v"), dice.choice((Kind.POINTER, Kind.POINTER, Kind.SHARED)))
        return [s.Declare(symbol, made)], e.Name(symbol)

    def _source(self, holder: e.Place) -> Expression:
        dice = self.dice
        getters = [
            each
            for each in self.functions
            if each.kind is Kind.METHOD and each.returns and not each.parameters
        ]
        return dice.pick(
            (3, lambda: holder),
            (3, lambda: e.Field(holder, dice.choice((NEXT, NEXT, FIXED)))),
            (3, lambda: e.Call(dice.choice(getters), (), holder) if getters else None),
        )

    def _clearing(self, effect: e.Assign, style: e.Style, *, is_global: bool) -> Statement:
        """Generate a statement that has the effect, or that runs a destructor that may have it."""
        dice, name = self.dice, self.fresh("v")
        closure = e.Closure(style, Body((), (s.Do(effect),)))
        alias = Symbol(name, Kind.REFERENCE)
        pooled = Symbol(name, ownership=Ownership.AUTORELEASING)
        options: list[Statement] = [
            s.Do(effect),
            s.Do(effect),
            s.Do(e.Invoke(closure, ())),
            Block((s.Bind(alias, effect.target), s.Do(e.Assign(e.Name(alias), effect.value)))),
        ]
        if style is e.Style.REFERRING_LAMBDA:
            options.append(Block((s.Defer(Symbol(name), closure),)))
        if is_global:
            options += [
                s.Do(e.Show(e.New())),
                Block((s.Collect(Symbol(name, Kind.ARRAY), (e.New(), e.Nil())),)),
                Block((s.Declare(pooled, e.New()),), is_pool=True),
                s.Try(Block((s.Do(e.New(throws=True)),)), Block()),
                s.Do(self.ask()),
            ]
        return dice.choice(options)

    def _exposure(
        self, holder: e.Place, source: Expression, clearing: Statement, style: e.Style
    ) -> list[Statement]:
        dice = self.dice
        value, named = Symbol(self.fresh("v")), Symbol(self.fresh("v"), Kind.CLOSURE)
        show = s.Do(e.Show(e.Name(value)))
        closure = e.Closure(style, Body((value,), (clearing, show)))
        warm_up = s.Twice(Symbol(self.fresh("after"), Kind.LABEL), Block((show,)))
        inner = Symbol(self.fresh("v"))
        outlived = Block((s.Declare(inner, e.New()), s.Do(e.Assign(e.Name(value), e.Name(inner)))))
        options: list[list[Statement]] = [
            [s.Declare(value, source), clearing, show],
            [s.Declare(value, source), clearing, show],
            [s.Declare(value, source), s.Mark(dice.serial()), warm_up, clearing, show],
            [s.Declare(value, None), s.Do(e.Assign(e.Name(value), source)), clearing, show],
            [s.If(s.Declare(value, source), Block((clearing, show)))],
            [s.Declare(value, None), outlived, show],
            [s.Declare(named, closure, is_deduced=True), s.Do(e.Invoke(e.Name(named), (source,)))],
        ]
        if isinstance(holder, e.Element):
            label = Symbol(self.fresh("after"), Kind.LABEL)
            stop = s.Jump("break", label)
            options.append([s.Each((label, value), e.Name(LIST), Block((clearing, show, stop)))])
            options.append([s.Do(e.ForEach(e.Name(LIST), closure))])
        return dice.choice(options)
