"""The syntax tree. Inputs/frame.cpp has the class and the functions that it refers to."""

from dataclasses import dataclass

from .symbols import Symbol


@dataclass(frozen=True)
class Syntax:
    """Any part of a program. A field called `declared` introduces symbols, and others use them."""


class Expression(Syntax):
    """A value, a slot or an effect."""


class Statement(Syntax):
    """A statement."""


@dataclass(frozen=True)
class Block(Statement):
    """Braces, or `@autoreleasepool`."""

    statements: tuple[Statement, ...] = ()
    is_pool: bool = False


@dataclass(frozen=True)
class Body(Syntax):
    """The parameters and the code of a function or closure. The result is returned last."""

    declared: tuple[Symbol, ...]
    statements: tuple[Statement, ...]
    result: Expression | None = None


@dataclass(frozen=True)
class Function(Syntax):
    """A function, a member function or a subclass's override."""

    declared: Symbol
    specifiers: str
    body: Body


@dataclass(frozen=True)
class Round:
    """The inputs to one run: the bits for `coin()`, and which deed each destructor does."""

    coins: int
    deeds: str


@dataclass(frozen=True)
class Case(Syntax):
    """Functions that call only earlier ones by name. The last is run once for each round."""

    functions: tuple[Function, ...]
    rounds: tuple[Round, ...]
