"""The code that all cases share: the objects that they start with, and what destructors do."""

from .expressions import Append, Assign, Element, Field, Name, New, Nil, Place, Remove, Show
from .statements import Do, If
from .symbols import CHILDREN, FIRST, FIXED, LIST, NEXT, PEER, PENDING, SECOND, WATCHED
from .syntax import Block, Expression, Statement

_first, _second, _list, _watched = Name(FIRST), Name(SECOND), Name(LIST), Name(WATCHED)


def _block(*effects: Expression) -> Block:
    return Block(tuple(map(Do, effects)))


def _clear(place: Place) -> Expression:
    return Assign(place, Nil())


def _grow(root: Place) -> list[Expression]:
    return [
        Assign(root, New((Nil(), New()))),
        Assign(Field(root, NEXT), New((New(), Nil()))),
        Append(Field(root, CHILDREN), New()),
    ]


_RENEW = _block(
    Remove(_list, is_all=True),
    *_grow(_first),
    *_grow(_second),
    Append(Field(_first, CHILDREN), New()),
    Append(_list, New((New(), Nil()))),
    Append(_list, New()),
    Assign(_watched, Field(_first, NEXT)),
    Assign(Field(_first, PEER), _second),
    Assign(Field(_second, PEER), Element(_list, 0)),
    Assign(Field(Field(_first, FIXED), PEER), _first),
)

_EMPTY = _block(_clear(Name(PENDING)), _clear(_first), _clear(_second), Remove(_list, is_all=True))

# Each destructor does one of these, and so does the other thread when it is asked to. They do not
# nest: a destructor that runs during one does none.
DEEDS: tuple[Statement, ...] = (
    Block(),
    Do(_clear(_first)),
    Do(_clear(_second)),
    If(_first, _block(_clear(Field(_first, NEXT)))),
    If(_second, _block(_clear(Field(_second, NEXT)))),
    Do(Remove(_list, is_all=True)),
    Do(Assign(_first, _second)),
    Do(_clear(Name(PENDING))),
    Do(Show(_watched)),
    _RENEW,
    _EMPTY,
)

# Replacing all the objects ends every one that is held too little, and leaves nothing nil.
RENEW = DEEDS.index(_RENEW)
# This is only for the end of a round, so the deeds before it have one digit.
EMPTY = DEEDS.index(_EMPTY)
