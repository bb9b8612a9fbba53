"""Predicts what a case prints, and drops the rounds that have no one right answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from .interpreter import Interpreter
from .machine import Machine, ThrownError
from .memory import Lifetime, UndefinedError, require
from .syntax import Body, Case, Round
from .world import DEEDS, EMPTY, RENEW

MAX_CHOICES = 24
# The frame has room for this many, and for those of the next round's first objects.
MAX_EVENTS = 4000


@dataclass(frozen=True)
class Prediction:
    """A case, and the line that each of its rounds prints."""

    case: Case
    lines: tuple[str, ...]


def _run(case: Case, inputs: Round, choose: Callable[[], bool]) -> str:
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


def _run_choosing(case: Case, inputs: Round, pattern: int) -> tuple[str, int]:
    """Decide open questions by the pattern's bits. Give the line, and how many there were."""
    count = 0

    def choose() -> bool:
        nonlocal count
        count += 1
        return bool(pattern >> (count - 1) & 1)

    return _run(case, inputs, choose), count


def _line(case: Case, inputs: Round) -> str:
    """Run with every open question decided one way, then the other, then alternately."""
    line, count = _run_choosing(case, inputs, 0)
    require(count <= MAX_CHOICES)
    # One answer can lead to questions that the other does not.
    for pattern in (-1, 0x555555, 0xAAAAAA)[: 3 if count > 1 else count * 2]:
        require(_run_choosing(case, inputs, pattern)[0] == line)
    return line


def predict(case: Case) -> Prediction | None:
    """Give None if no round is left."""
    lines = {}
    for inputs in case.rounds:
        try:
            lines[inputs] = _line(case, inputs)
        except UndefinedError:
            continue
    return Prediction(replace(case, rounds=tuple(lines)), tuple(lines.values())) if lines else None
