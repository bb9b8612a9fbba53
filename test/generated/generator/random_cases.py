"""Generates whole cases."""

from .dice import Dice
from .expressions import Field, Name, Show
from .model import Prediction, predict
from .random_idioms import RandomIdioms
from .random_statements import RandomStatements
from .scope import Scope
from .statements import Do
from .symbols import FIXED, NEXT, THIS, Kind, Ownership, Symbol
from .syntax import Body, Case, Function, Round, Statement
from .tree import free_symbols
from .world import EMPTY, RENEW

ROUNDS = 4
# How many of a round's destructors replace all the objects, and how many do something else.
DEED_RATES = ((1, 0), (1, 0), (0.5, 0.25), (0, 0.5), (0, 0))
# How many hazards a function may have, and how soon they come. Most have none or one.
TEMPERS = ((0, 0.0), (0, 0.0), (1, 0.3), (1, 0.6), (1, 0.9), (2, 0.4), (20, 0.5))
SPECIFIERS = {
    Kind.FUNCTION: ("static ", "static ", "static ", "inline ", "", "template <class = void> "),
    Kind.METHOD: ("inline ", ""),
    Kind.SUBCLASS: ("final ", ""),
}


class _CaseWriter(RandomStatements):
    def case(self) -> Case:
        functions = [self._getter()] if self.dice.chance(0.5) else []
        functions += [self._function() for _ in range(self.dice.randint(2, 4))]
        functions.append(self._entry(functions))
        return Case(tuple(functions), tuple(self._round() for _ in range(ROUNDS)))

    def threat_case(self) -> Case:
        """Generate a function that is one threat and nothing else."""
        body = Body((), (RandomIdioms(self.dice).threat(),))
        entry = Function(Symbol("run_$", Kind.FUNCTION), "static ", body)
        return Case((entry,), (Round(0, "0" * 8), self._round()))

    def _getter(self) -> Function:
        symbol = Symbol(self.fresh("get_$_"), Kind.METHOD, returns=True)
        self.functions.append(symbol)
        field = Field(Name(THIS), self.dice.choice((NEXT, NEXT, FIXED)))
        return Function(symbol, "inline ", Body((), (), field))

    def _parameter(self) -> Symbol:
        name = self.fresh("p")
        return self.dice.pick(
            (12, lambda: Symbol(name)),
            (1.5, lambda: Symbol(name, Kind.REFERENCE, is_const=self.dice.chance(0.4))),
            (1.5, lambda: Symbol(name, Kind.ACTION)),
        )

    def _function(self) -> Function:
        dice = self.dice
        kind = dice.choices(list(SPECIFIERS), (6, 3, 0.7))[0]
        parameters = tuple(self._parameter() for _ in range(dice.choice((0, 1, 1, 1, 2))))
        returns = dice.chance(0.6)
        if kind is Kind.SUBCLASS:
            parameters, returns = (Symbol("other"),), True
        elif dice.chance(0.1):
            parameters = (*parameters[:1], Symbol("out", Kind.ADDRESS, Ownership.AUTORELEASING))
        # Some names are in a family that returns its result owned.
        prefix = "copy" if kind is Kind.METHOD and dice.chance(0.15) else "f"
        symbol = Symbol(self.fresh(f"{prefix}_$_"), kind, parameters=parameters, returns=returns)
        hazards, dice.hazard_rate = dice.choice(TEMPERS)
        dice.hazards_left = hazards
        body = self.body(Scope(() if kind is Kind.FUNCTION else (THIS,), returns), parameters)
        if dice.hazards_left < hazards:
            self.hazardous.add(symbol)
        self.functions.append(symbol)
        return Function(symbol, dice.choice(SPECIFIERS[kind]), body)

    def _entry(self, functions: list[Function]) -> Function:
        """Call each function that no other does."""
        used = {symbol for each in functions for symbol in free_symbols(each)}
        self.dice.hazards_left, self.dice.hazard_rate = 1, 0.2
        calls: list[Statement] = []
        for symbol in self.functions:
            if symbol not in used:
                call = self.call_of(Scope(), symbol)
                calls.append(Do(Show(call) if symbol.returns else call))
        return Function(Symbol("run_$", Kind.FUNCTION), "static ", Body((), tuple(calls)))

    def _round(self) -> Round:
        dice = self.dice
        renewing, other = dice.choice(DEED_RATES)
        weights = [1 - renewing - other, *[other / (RENEW - 1)] * (RENEW - 1), renewing]
        deeds = dice.choices(range(EMPTY), weights, k=8)
        return Round(dice.getrandbits(31), "".join(map(str, deeds)))


def generate(seed: int, function_count: int, threat_share: float) -> list[Prediction]:
    """Generate cases that the model can predict, with at least this many functions in all."""
    predictions = []
    dice = Dice(seed)
    while function_count > 0:
        writer = _CaseWriter(dice)
        case = writer.threat_case() if dice.chance(threat_share) else writer.case()
        if prediction := predict(case):
            predictions.append(prediction)
            function_count -= len(prediction.case.functions)
    return predictions
