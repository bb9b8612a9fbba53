"""The named things of a generated program, and those that every program starts with."""

from dataclasses import dataclass
from enum import Enum, auto


class Ownership(Enum):
    """A slot's ownership, as it is written before the type."""

    STRONG = ""
    WEAK = "__weak "
    AUTORELEASING = "__autoreleasing "
    UNRETAINED = "__unsafe_unretained "


class Kind(Enum):
    """What a name stands for."""

    POINTER = auto()
    SHARED = auto()  # A __block variable.
    REFERENCE = auto()
    ADDRESS = auto()  # A pointer to a slot, such as an out-parameter.
    THIS = auto()
    VECTOR = auto()
    ARRAY = auto()
    ACTION = auto()  # A slot for a block that takes a node and returns nothing.
    CLOSURE = auto()
    FUNCTION = auto()
    METHOD = auto()
    SUBCLASS = auto()  # It overrides VISIT.
    LABEL = auto()


@dataclass(frozen=True, eq=False)
class Symbol:
    """A name. In one that is declared outside any function, `$` stands for the case's number."""

    name: str
    kind: Kind = Kind.POINTER
    ownership: Ownership = Ownership.STRONG
    is_const: bool = False
    parameters: tuple["Symbol", ...] = ()
    returns: bool = False


NEXT = Symbol("next")
FIXED = Symbol("fixed", is_const=True)
PEER = Symbol("peer", ownership=Ownership.WEAK)
CHILDREN = Symbol("children", Kind.VECTOR)
CALLBACK = Symbol("callback", Kind.ACTION)
FIELDS = (NEXT, FIXED, PEER, CHILDREN, CALLBACK)

FIRST = Symbol("first")
SECOND = Symbol("second")
WATCHED = Symbol("watched", ownership=Ownership.WEAK)
LIST = Symbol("list", Kind.VECTOR)
PENDING = Symbol("pending", Kind.ACTION)
GLOBALS = (FIRST, SECOND, WATCHED, LIST, PENDING)

THIS = Symbol("this", Kind.THIS, is_const=True)
VISIT = Symbol("visit", Kind.METHOD, parameters=(Symbol("other"),), returns=True)
