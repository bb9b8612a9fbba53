"""The kinds of expression."""

from dataclasses import dataclass
from enum import Enum, auto

from .symbols import Symbol
from .syntax import Body, Expression


@dataclass(frozen=True)
class Name(Expression):
    """A variable."""

    symbol: Symbol


@dataclass(frozen=True)
class Field(Expression):
    """`owner->symbol`."""

    owner: Expression
    symbol: Symbol


@dataclass(frozen=True)
class Element(Expression):
    """`container[index]`."""

    container: Name | Field
    index: int

    @property
    def symbol(self) -> Symbol:
        """Give the container's symbol, which has the ownership of its elements."""
        return self.container.symbol


Place = Name | Field | Element


@dataclass(frozen=True)
class Phrase(Expression):
    """C++ that the tree has no node for, and a value that means the same."""

    text: str
    meaning: Expression


@dataclass(frozen=True)
class Nil(Expression):
    """`nullptr`."""


@dataclass(frozen=True)
class New(Expression):
    """A new node, with the values of its `next` and `fixed`."""

    arguments: tuple[Expression, Expression] = (Nil(), Nil())
    subclass: Symbol | None = None
    throws: bool = False


@dataclass(frozen=True)
class Call(Expression):
    """A call of a named function."""

    callee: Symbol
    arguments: tuple[Expression, ...]
    receiver: Expression | None = None


class Style(Enum):
    """The kinds of closure."""

    BLOCK = auto()
    COPYING_LAMBDA = auto()
    REFERRING_LAMBDA = auto()


@dataclass(frozen=True)
class Closure(Expression):
    """A lambda or a block literal."""

    style: Style
    body: Body


@dataclass(frozen=True)
class Invoke(Expression):
    """A call of a closure."""

    closure: Expression
    arguments: tuple[Expression, ...]


@dataclass(frozen=True)
class OnThread(Expression):
    """Runs a block on a new thread, and waits for it."""

    action: Expression
    argument: Expression


@dataclass(frozen=True)
class Ask(Expression):
    """Has another thread do a deed, and waits with nothing but a lock or an atomic variable."""

    deed: int
    is_atomic: bool


@dataclass(frozen=True)
class Choice(Expression):
    """`condition ? chosen : otherwise`."""

    condition: Expression
    chosen: Expression
    otherwise: Expression


@dataclass(frozen=True)
class Comma(Expression):
    """`effect, value`."""

    effect: Expression
    value: Expression


@dataclass(frozen=True)
class Move(Expression):
    """`std::move(source)`, as the value for a strong slot."""

    source: Place


@dataclass(frozen=True)
class Assign(Expression):
    """`target = value`."""

    target: Place
    value: Expression


@dataclass(frozen=True)
class Swap(Expression):
    """`std::swap` of two strong slots."""

    places: tuple[Place, Place]


@dataclass(frozen=True)
class Append(Expression):
    """`vector.push_back(value)`."""

    vector: Name | Field
    value: Expression


@dataclass(frozen=True)
class Remove(Expression):
    """`vector.clear()` or `vector.pop_back()`."""

    vector: Name | Field
    is_all: bool


@dataclass(frozen=True)
class ForEach(Expression):
    """`std::for_each` over a whole container."""

    container: Name
    closure: Closure


@dataclass(frozen=True)
class Show(Expression):
    """Records which node a value is, by passing it to a function or by reading its field."""

    value: Expression
    is_call: bool = True


@dataclass(frozen=True)
class Coin(Expression):
    """A condition that the compiler cannot predict."""


@dataclass(frozen=True)
class Not(Expression):
    """`!condition`."""

    condition: Expression


@dataclass(frozen=True)
class And(Expression):
    """`left && right`."""

    left: Expression
    right: Expression
