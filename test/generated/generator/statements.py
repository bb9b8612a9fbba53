"""The kinds of statement, apart from Block."""

from dataclasses import dataclass, field

from .expressions import Closure, Field, Name, Place
from .symbols import Symbol
from .syntax import Block, Expression, Statement


@dataclass(frozen=True)
class Do(Statement):
    """An expression statement."""

    effect: Expression


@dataclass(frozen=True)
class Idiom(Statement):
    """C++ that the tree has no node for, and statements that mean the same in its place."""

    text: str
    meaning: tuple[Statement, ...] = ()
    support: str = ""  # It goes before the function.
    elsewhere: str = ""  # It goes in the second file.


@dataclass(frozen=True)
class Declare(Statement):
    """A slot or a closure. Its type is `auto` if deduced, and otherwise written out."""

    declared: Symbol
    value: Expression | None
    is_deduced: bool = False


@dataclass(frozen=True)
class Bind(Statement):
    """A reference or a pointer to a slot."""

    declared: Symbol
    place: Place


@dataclass(frozen=True)
class Collect(Statement):
    """A vector or an array."""

    declared: Symbol
    values: tuple[Expression, ...]


@dataclass(frozen=True)
class Mark(Statement):
    """A local whose destructor records its number."""

    number: int


@dataclass(frozen=True)
class Defer(Statement):
    """A local whose destructor calls a lambda."""

    declared: Symbol
    closure: Closure


@dataclass(frozen=True)
class If(Statement):
    """`if`, whose condition may declare a variable."""

    condition: Expression | Declare
    then: Block
    otherwise: Block = field(default_factory=Block)


@dataclass(frozen=True)
class Twice(Statement):
    """A counted loop."""

    declared: Symbol
    body: Block


@dataclass(frozen=True)
class Walk(Statement):
    """A loop along `next`. It declares its label."""

    declared: Symbol
    start: Declare
    body: Block


@dataclass(frozen=True)
class Each(Statement):
    """A range-based loop. It declares its label and its variable."""

    declared: tuple[Symbol, Symbol]
    container: Name | Field
    body: Block


@dataclass(frozen=True)
class Switch(Statement):
    """A switch on a coin, whose first case falls through."""

    declared: Symbol
    heads: Block
    rest: Block


@dataclass(frozen=True)
class Labelled(Statement):
    """A block with a label after it."""

    declared: Symbol
    body: Block


@dataclass(frozen=True)
class Jump(Statement):
    """`break`, `continue` or `goto`, with the label of the statement that it applies to."""

    keyword: str
    label: Symbol


@dataclass(frozen=True)
class Return(Statement):
    """`return`."""

    value: Expression | None


@dataclass(frozen=True)
class Throw(Statement):
    """Throws an integer."""


@dataclass(frozen=True)
class Try(Statement):
    """Catches an integer."""

    body: Block
    handler: Block
