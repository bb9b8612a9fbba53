"""Generates threats from the tables of idioms, which reach C++ that the tree has no nodes for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import expressions as e
from . import printer
from . import statements as s
from .dice import Dice
from .idioms import EXPOSURES, HOLDERS, ROUTES, Exposure, F, Holder, Route
from .symbols import FIRST, FIXED, LIST, NEXT, SECOND, Symbol
from .syntax import Block, Expression, Statement
from .world import RENEW

_FORMS = (*HOLDERS, *ROUTES, *EXPOSURES)
_USUAL_ROUTES = tuple(each for each in ROUTES if not each.inspects_counts)
_NEW_NODES = (e.New(), e.New((e.New(), e.Nil())), e.New((e.Name(FIRST), e.Nil())))
_FIRST_IN_LIST = e.Element(e.Name(LIST), 0)
_GLOBAL_SLOTS = (
    e.Name(FIRST),
    e.Name(SECOND),
    e.Field(e.Name(FIRST), NEXT),
    e.Field(e.Name(SECOND), FIXED),
    _FIRST_IN_LIST,
)
_WAYS_TO_LET_GO = (
    "(v = nullptr)",
    "[](Node*) {}(std::move(v))",
    "[](auto& slot) { Node* none = nullptr; std::swap(slot, none); }(v)",
    "[](Node*& slot) { slot = nullptr; }(v)",
    "std::exchange(v, nullptr)",
)


@dataclass(frozen=True)
class _Victim:
    """A value, and the statements that lead up to its losing its holder."""

    setup: s.Idiom
    source: Expression
    clearing: s.Idiom
    range: str


class RandomIdioms:
    """Deals one form from all the tables, so that each comes up, and picks others to go with it."""

    def __init__(self, dice: Dice) -> None:
        """Take the dice, which remember what has been dealt."""
        self._dice = dice

    def threat(self) -> Statement:
        """Generate a statement that names nothing outside itself but globals."""
        form = self._dice.deal(_FORMS)
        if not form.suits(self._dice.setting):
            return self.threat()
        if isinstance(form, Exposure):
            return self._with(self._loss_for(form), form)
        assert isinstance(form, Holder | Route)
        return self._with(form, self._pick(EXPOSURES, lambda each: _go_together(form, each)))

    def _loss_for(self, exposure: Exposure) -> Holder | Route:
        is_local = not exposure.is_global and self._dice.chance(0.3)
        losses: Sequence[Holder | Route] = HOLDERS if is_local else _USUAL_ROUTES
        return self._pick(losses, lambda each: _go_together(each, exposure))

    def _pick(self, forms: Sequence[F], fits: Callable[[F], bool]) -> F:
        fitting = [each for each in forms if fits(each) and each.suits(self._dice.setting)]
        plain = [each for each in fitting if each.is_plain]
        return self._dice.choice(plain if plain and self._dice.chance(0.75) else fitting)

    def _named(self, form: F) -> F:
        return form.filled({"#": f"_$_{self._dice.serial()}"})

    def _with(self, loss: Holder | Route, exposure: Exposure) -> Statement:
        loss = self._named(loss)
        victim = self._held(loss) if isinstance(loss, Holder) else self._upset(loss, exposure)
        threat = Block((victim.setup, self._exposed(victim, self._named(exposure))))
        if isinstance(loss, Holder):
            return threat
        if loss.around:
            text = loss.around.replace("THREAT", printer.statement(threat))
            threat = Block((s.Idiom(text, (threat,)),))
        return s.Try(threat, Block()) if loss.throws else threat

    def _held(self, holder: Holder) -> _Victim:
        made, symbol = self._dice.choice(_NEW_NODES), Symbol("holder")
        holder = holder.filled({"NEW": printer.expression(made)})
        return _Victim(
            holder.idiom(holder.setup, s.Declare(symbol, made)),
            e.Phrase(holder.read, e.Name(symbol)),
            s.Idiom(holder.clear, (s.Do(e.Assign(e.Name(symbol), e.Nil())),)),
            holder.range,
        )

    def _upset(self, route: Route, exposure: Exposure) -> _Victim:
        renewal = s.Do(e.Ask(RENEW, is_atomic=False))
        return _Victim(
            route.idiom(route.setup),
            _FIRST_IN_LIST if exposure.needs_range else self._dice.choice(_GLOBAL_SLOTS),
            s.Idiom(f"isArmed = true; {route.text}", (renewal, *[s.Throw()] * route.throws)),
            LIST.name,
        )

    def _exposed(self, victim: _Victim, exposure: Exposure) -> s.Idiom:
        source, value = victim.source, Symbol("value")
        if not exposure.needs_range and self._dice.chance(0.15):
            source = self._dice.choice(
                (
                    e.Phrase(f"(yes ? {printer.expression(source)} : nullptr)", source),
                    e.Phrase(f"(!yes ? nullptr : {printer.expression(source)})", source),
                )
            )
        exposure = exposure.filled(
            {
                "TEMPORARY": "[&] { return note(SOURCE); }()",
                "SOURCE": printer.expression(source),
                "RANGE": victim.range,
                "LET_GO": self._dice.deal(_WAYS_TO_LET_GO),
                "CLEAR": victim.clearing.text,
            }
        )
        shown = e.Show(e.Name(value), is_call="v->" not in exposure.text + exposure.support)
        meaning = Block((s.Declare(value, source), victim.clearing, s.Do(shown)))
        return exposure.idiom(f"{{ {exposure.text} }}", meaning)


def _go_together(loss: Holder | Route, exposure: Exposure) -> bool:
    if isinstance(loss, Holder):
        return not exposure.is_global and bool(loss.range or not exposure.needs_range)
    if exposure.is_global and (loss.setup or loss.around):
        return False
    return exposure.is_plain or not (loss.throws or loss.around)
