"""Predicts what a case prints, and drops the rounds that have no one right answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from .interpreter import Interpreter
from .machine import Machine, ThrownError
from .memory import Lifetime, UndefinedError, require
from .syntax import Body, Case, Round
from .world import DEEDS, SET_UP, TEAR_DOWN

MAX_CHOICES = 24


@dataclass(frozen=True)
class Prediction:
    """A case, and the line that each of its rounds prints."""

    case: Case
    lines: tuple[str, ...]


def _run(case: Case, inputs: Round, choose: Callable[[], bool]) -> str:
    machine = Machine(case, inputs, choose)
    interpreter = Interpreter(machine)

    def perform(deed: int) -> None:
        if deed:
            interpreter.run(Body((), (DEEDS[deed],)), {}, [])

    machine.perform = perform
    interpreter.execute(SET_UP)
    machine.events.clear()
    with Lifetime(machine.pools):
        try:
            interpreter.run(case.functions[-1].body, {}, [])
        except ThrownError:
            machine.record("!")
        machine.record(".")
    interpreter.execute(TEAR_DOWN)
    require(not machine.population)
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
    everything = (1 << count) - 1
    for pattern in {everything, everything & 0x555555, everything & 0xAAAAAA} - {0}:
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
