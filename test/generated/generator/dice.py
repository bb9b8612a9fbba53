"""The generator's random choices."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from .setting import Setting

T = TypeVar("T")
Option = tuple[float, Callable[[], T | None]]


class Dice(Random):
    """Also rations hazards: things that can release, and so must stop the optimiser."""

    def __init__(self, seed: int) -> None:
        """Start with no hazards to spend."""
        super().__init__(seed)
        self.hazards_left = 0
        self.hazard_rate = 0.0
        self.setting = Setting.of(seed)
        self._serial = 0
        self._decks: dict[int, list[int]] = {}

    def chance(self, probability: float) -> bool:
        """Be true this often."""
        return self.random() < probability

    def spend_hazard(self, scale: float = 1) -> bool:
        """Decide whether a hazard goes here."""
        is_spent = self.hazards_left > 0 and self.chance(self.hazard_rate * scale)
        self.hazards_left -= is_spent
        return is_spent

    def pick(self, *options: Option[T]) -> T:
        """Try weighted options until one has something to give."""
        weights, makers = zip(*options, strict=True)
        while True:
            made: T | None = self.choices(makers, weights)[0]()
            if made is not None:
                return made

    def deal(self, cards: Sequence[T]) -> T:
        """Choose one, and none twice until all have been chosen."""
        deck = self._decks.setdefault(id(cards), [])
        if not deck:
            deck += self.sample(range(len(cards)), len(cards))
        return cards[deck.pop()]

    def serial(self) -> int:
        """Give a number for a new name."""
        self._serial += 1
        return self._serial
