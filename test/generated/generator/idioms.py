"""Loads the tables of C++ forms that threats are put together from. Each file explains its own."""

import tomllib
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Self, TypeVar

_INPUTS = Path(__file__).resolve().parent.parent / "Inputs"


@dataclass(frozen=True, kw_only=True)
class Form:
    """An entry of a table. A name that ends in `#` is made unique where the form is used."""

    support: str = ""
    # Those that hide nothing from the optimiser are the usual company of the others.
    is_plain: bool = False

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
        """Tell whether it asks for a count, which holds the optimiser back in the whole file."""
        return "retainCount" in self.text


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
    table = tomllib.loads((_INPUTS / f"{name}.toml").read_text())
    return tuple(kind(**entry) for entry in table.values())


HOLDERS = _load("holders", Holder)
ROUTES = _load("routes", Route)
EXPOSURES = _load("exposures", Exposure)
