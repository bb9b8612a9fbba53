"""The model's objects, slots and pools. Every count that the language describes is made."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .symbols import Ownership


class UndefinedError(Exception):
    """The language does not say what this run does, so it cannot be a test."""


def require(condition: object) -> None:
    """Give up on the run unless the condition holds."""
    if not condition:
        raise UndefinedError


class Counted:
    """An object, a closure or a __block variable. It starts with one reference."""

    def __init__(self, destroy: Callable[[], None]) -> None:
        """Take what the last release does."""
        self.count = 1
        self.destroy = destroy

    def retain(self) -> None:
        """Add a reference."""
        require(self.count)
        self.count += 1

    def release(self) -> None:
        """Drop a reference."""
        self.count -= 1
        if not self.count:
            self.destroy()


Value = Counted | None


class Lifetime:
    """A scope, a full expression or a pool: things that end together, newest first."""

    def __init__(self, stack: list["Lifetime"]) -> None:
        """Take the stack that it is on while it lasts."""
        self._stack = stack
        self._endings: list[Callable[[], None]] = []

    def __enter__(self) -> None:
        """Become the innermost."""
        self._stack.append(self)

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        """End everything, unless the run has been given up."""
        while self._endings and kind is not UndefinedError:
            self._endings.pop()()
        self._stack.pop()

    def at_end(self, ending: Callable[[], None]) -> None:
        """Add something to do."""
        self._endings.append(ending)

    def hold(self, value: Value) -> Value:
        """Keep the value alive until the end."""
        if value:
            value.retain()
            self.at_end(value.release)
        return value


class Slot:
    """Holds a managed pointer."""

    def __init__(self, ownership: Ownership, pools: list[Lifetime], value: Value = None) -> None:
        """Take the pools that an autoreleasing store uses, and the first value."""
        self.ownership = ownership
        self.value: Value = None
        self._pools = pools
        self._exists = True
        self.store(value)

    def peek(self) -> Value:
        """Give the value without holding it."""
        require(self._exists)
        if self.value and not self.value.count:
            require(self.ownership is Ownership.WEAK)
            return None
        return self.value

    def store(self, value: Value) -> None:
        """Assign to the slot."""
        require(self._exists and (not value or value.count))
        old, self.value = self.value, value
        if self.ownership is Ownership.AUTORELEASING:
            self._pools[-1].hold(value)
        elif self.ownership is Ownership.STRONG:
            if value:
                value.retain()
            if old:
                old.release()

    def take(self, source: "Slot") -> None:
        """Move from another strong slot."""
        value = source.peek()
        source.value = None
        old, self.value = self.peek(), value
        if old:
            old.release()

    def end(self) -> None:
        """End the slot's life."""
        self._exists = False
        if self.ownership is Ownership.STRONG and self.value:
            self.value.release()


class Container:
    """A vector or an array."""

    def __init__(self, ownership: Ownership, pools: list[Lifetime]) -> None:
        """Start empty."""
        self._ownership = ownership
        self._pools = pools
        self._slots: list[Slot] = []
        self._is_usable = True

    @property
    def slots(self) -> list[Slot]:
        """Give the elements. A change of size makes a new list, as it invalidates iterators."""
        require(self._is_usable)
        return self._slots

    def append(self, value: Value) -> None:
        """Add an element, which may move the others."""
        old = self.slots
        values = [*(slot.value if slot.value and slot.value.count else None for slot in old), value]
        self._slots = [Slot(self._ownership, self._pools, each) for each in values]
        for slot in old:
            slot.end()

    def truncate(self, size: int) -> None:
        """End the later elements from front to back, as libstdc++ does."""
        require(size >= 0)
        ending, self._slots = self.slots[size:], self.slots[:size]
        with self._changing():
            for slot in ending:
                slot.end()

    def end(self, *, is_array: bool = False) -> None:
        """End the container's life."""
        if is_array:
            self._slots.reverse()
        self.truncate(0)
        self._is_usable = False

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self._is_usable = False
        yield
        self._is_usable = True
