"""The state of one run of the model."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from typing import TypeVar

from .memory import Container, Counted, Lifetime, Slot, UndefinedError, Value, require
from .symbols import FIELDS, GLOBALS, Kind, Ownership, Symbol
from .syntax import Body, Case, Round

T = TypeVar("T")
Variables = dict[Symbol, Slot | Container]

# These end endless loops, and keep a run within Python's stack.
MAX_STEPS = 500
MAX_CALL_DEPTH = 12


class Question(Enum):
    """What the language leaves open."""

    ORDER = auto()
    HOLD = auto()


class ThrownError(Exception):
    """The program's own exception."""


@contextmanager
def no_throw() -> Iterator[None]:
    """Give up on the run if the program throws out of this."""
    try:
        yield
    except ThrownError:
        raise UndefinedError from None


class Node(Counted):
    """An instance of the frame's class, or of a subclass."""

    def __init__(self, machine: "Machine", subclass: Symbol | None) -> None:
        """Give it the next number, and nil fields."""
        super().__init__(self._die)
        machine.births += 1
        machine.population += 1
        machine.record("+", machine.births)
        self.number = machine.births
        self.subclass = subclass
        self.fields: Variables = {}
        self._machine = machine

    def field(self, symbol: Symbol) -> Slot | Container:
        """Find a field. Most are never used, so each is made when it first is."""
        if symbol not in self.fields:
            self.fields[symbol] = self._machine.storage_for(symbol)
        return self.fields[symbol]

    def _die(self) -> None:
        self._machine.population -= 1
        self._machine.record("-", self.number)
        self._machine.perform(int(self._machine.round.deeds[self.number % 8]))
        for symbol in reversed(FIELDS):
            if symbol in self.fields:
                self.fields[symbol].end()


class Callee(Counted):
    """A closure. A block's copy on the heap holds the same things, so one object models both."""

    def __init__(self, body: Body, captures: Variables, destroy: Callable[[], None]) -> None:
        """Take the code, the variables that it sees, and what lets go of them."""
        super().__init__(destroy)
        self.body = body
        self.captures = captures


class Machine:
    """Variables, lifetimes and the events so far."""

    def __init__(self, case: Case, inputs: Round, choose: Callable[[Question], bool]) -> None:
        """Take a function that decides whatever the language leaves open."""
        self.bodies = {function.declared: function.body for function in case.functions}
        self.round = inputs
        self.choose = choose
        self.perform: Callable[[int], None] = lambda _: None
        self.events: list[str] = []
        self.births = self.population = self.steps = self.call_depth = 0
        self.scopes: list[Lifetime] = []
        self.temporaries: list[Lifetime] = []
        self.pools: list[Lifetime] = []
        self.cells: dict[Slot | Container, Counted] = {}
        self.globals: Variables = {symbol: self.storage_for(symbol) for symbol in GLOBALS}
        self.variables = dict(self.globals)
        self._coins = inputs.coins

    def record(self, sign: str, number: int = 0) -> None:
        """Note an event."""
        self.events.append(f"{sign}{number}")

    def step(self) -> None:
        """Count a statement, and give up on a run that is too long."""
        self.steps += 1
        require(self.steps < MAX_STEPS and self.call_depth < MAX_CALL_DEPTH)

    def coin(self) -> bool:
        """Toss the next coin."""
        self._coins >>= 1
        return bool(self._coins & 1)

    def in_any_order(self, items: Sequence[T]) -> Sequence[T]:
        """Order things whose order the language leaves open."""
        return items[::-1] if len(items) > 1 and self.choose(Question.ORDER) else items

    def slot(self, ownership: Ownership, value: Value = None) -> Slot:
        """Make a slot."""
        return Slot(ownership, self.pools, value)

    def storage_for(self, symbol: Symbol) -> Slot | Container:
        """Make a nil slot or an empty container."""
        is_container = symbol.kind in (Kind.VECTOR, Kind.ARRAY)
        return (Container if is_container else Slot)(symbol.ownership, self.pools)

    def hold(self, value: Value) -> Value:
        """Make the value a temporary of the full expression."""
        return self.temporaries[-1].hold(value)

    def adopt(self, value: Value) -> Value:
        """Do the same with a value that comes with a reference."""
        if value:
            self.temporaries[-1].at_end(value.release)
        return value

    def read(self, slot: Slot) -> Value:
        """Read a slot."""
        return self.hold(slot.peek()) if slot.ownership is Ownership.WEAK else slot.peek()
