"""Loads the tables of C++ forms that threats are put together from.

Each file explains its own keys, and Form has those that all of them share.
"""

import tomllib
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Self, TypeVar

from .setting import Setting
from .statements import Idiom
from .syntax import Statement

INPUTS = Path(__file__).resolve().parent.parent / "Inputs"


@dataclass(frozen=True, kw_only=True)
class Form:
    """An entry of a table. A name that ends in `#` is made unique where the form is used."""

    # Declarations that come before the function.
    support: str = ""
    # Declarations for the second file, which is never optimised and does not have the frame.
    elsewhere: str = ""
    # Declarations that both files start with, as if from a header.
    shared: str = ""
    # The oldest C++ that has it.
    standard: int = 17
    # Those that hide nothing from the optimiser are the usual company of the others.
    is_plain: bool = False

    def suits(self, setting: Setting) -> bool:
        """Tell whether such a program can have it."""
        return self.standard <= setting.standard

    def idiom(self, text: str, *meaning: Statement) -> Idiom:
        """Give a statement that brings the form's declarations with it."""
        here = "\n".join(filter(None, (self.shared, self.support)))
        return Idiom(text, meaning, here, "\n".join(filter(None, (self.shared, self.elsewhere))))

    def filled(self, holes: dict[str, str]) -> Self:
        """Put text in each of the holes."""
        changed = {}
        for field in fields(self):
            if isinstance(text := getattr(self, field.name), str):
                for hole, filling in holes.items():
                    text = text.replace(hole, filling)
                changed[field.name] = text
        return replace(self, **changed)  # type: ignore[arg-type]


@dataclass(frozen=True, kw_only=True)
class Holder(Form):
    """Something local that holds a node, and a way to make it let go."""

    setup: str
    read: str
    clear: str
    range: str = ""


@dataclass(frozen=True, kw_only=True)
class Route(Form):
    """A way to replace all the objects."""

    text: str
    setup: str = ""
    around: str = ""
    throws: bool = False

    @property
    def inspects_counts(self) -> bool:
        """Tell whether it asks for a count."""
        return "retainCount" in self.text

    def suits(self, setting: Setting) -> bool:
        """Tell whether such a program can have it."""
        return super().suits(setting) and (setting.may_inspect_counts or not self.inspects_counts)


@dataclass(frozen=True, kw_only=True)
class Exposure(Form):
    """A way to hold a value while its holder lets go, and then to show it."""

    text: str
    is_global: bool = False

    @property
    def needs_range(self) -> bool:
        """Tell whether the value must be the first in a container."""
        return "RANGE" in self.text


F = TypeVar("F", bound=Form)


def _load(name: str, kind: type[F]) -> tuple[F, ...]:
    table = tomllib.loads((INPUTS / f"{name}.toml").read_text())
    return tuple(kind(**entry) for entry in table.values())


HOLDERS = _load("holders", Holder)
ROUTES = _load("routes", Route)
EXPOSURES = _load("exposures", Exposure)
