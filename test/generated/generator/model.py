"""Predicts what a case prints, and drops the rounds that have no one right answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from .expressions import Assign, Call, Invoke, Move, New
from .interpreter import Interpreter
from .machine import Machine, Question, ThrownError
from .memory import Lifetime, UndefinedError, require
from .syntax import Body, Case, Round, Syntax
from .tree import children, descendants
from .world import DEEDS, EMPTY, RENEW

MAX_CHOICES = 24
# The frame has room for this many, and for those of the next round's first objects.
MAX_EVENTS = 4000


@dataclass(frozen=True)
class Prediction:
    """A case, and the line that each of its rounds prints."""

    case: Case
    lines: tuple[str, ...]


def _run(case: Case, inputs: Round, choose: Callable[[Question], bool]) -> str:
    machine = Machine(case, inputs, choose)
    interpreter = Interpreter(machine)

    is_busy = False

    def perform(deed: int) -> None:
        nonlocal is_busy
        if deed and not is_busy:
            is_busy = True
            interpreter.run(Body((), (DEEDS[deed],)), {}, [])
            is_busy = False

    machine.perform = perform
    perform(RENEW)
    machine.events.clear()
    with Lifetime(machine.pools):
        try:
            interpreter.run(case.functions[-1].body, {}, [])
        except ThrownError:
            machine.record("!")
        machine.record(".")
    perform(EMPTY)
    require(not machine.population and len(machine.events) < MAX_EVENTS)
    return " ".join(machine.events)


def _run_choosing(case: Case, inputs: Round, orders: int, holds: int) -> tuple[str, list[Question]]:
    """Decide open questions by the bits of their kind's pattern. Give the line, and each kind."""
    asked: list[Question] = []

    def choose(question: Question) -> bool:
        pattern = orders if question is Question.ORDER else holds
        asked.append(question)
        return bool(pattern >> (len(asked) - 1) & 1)

    return _run(case, inputs, choose), asked


def _line(case: Case, inputs: Round) -> str:
    """Run with every open question decided one way, the other, alternately, and by its kind."""
    line, asked = _run_choosing(case, inputs, 0, 0)
    require(len(asked) <= MAX_CHOICES)
    # One answer can lead to questions that the other does not.
    alike = (-1, 0x555555, 0xAAAAAA)[: 3 if len(asked) > 1 else len(asked) * 2]
    patterns = [(each, each) for each in alike]
    if len(set(asked)) > 1:
        patterns += [(0, -1), (-1, 0)]
    for orders, holds in patterns:
        require(_run_choosing(case, inputs, orders, holds)[0] == line)
    return line


def _moves_beside_read(call: Syntax) -> bool:
    """Tell whether one operand moves a slot to another slot, while a second operand names it."""
    operands = [descendants(operand) for operand in children(call)]
    return any(
        store.value.source in other
        for operand in operands
        for store in operand
        if isinstance(store, Assign) and isinstance(store.value, Move)
        for other in operands
        if other is not operand and store.target != store.value.source
    )


def predict(case: Case) -> Prediction | None:
    """Give None if no round is left, or if the case may be refused."""
    calls = (each for each in descendants(case) if isinstance(each, Call | Invoke | New))
    if any(map(_moves_beside_read, calls)):
        return None
    lines = {}
    for inputs in case.rounds:
        try:
            lines[inputs] = _line(case, inputs)
        except UndefinedError:
            continue
    return Prediction(replace(case, rounds=tuple(lines)), tuple(lines.values())) if lines else None
