"""What differs from one program to the next, apart from its cases."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Setting:
    """The choices that hold for a whole file."""

    # The optimiser may change more conventions when no other file can have the class.
    has_private_class: bool
    # Asking for a count holds the optimiser back in the whole file.
    may_inspect_counts: bool
    standard: int

    @classmethod
    def of(cls, seed: int) -> Self:
        """Give the setting of this seed's program."""
        return cls(seed % 2 == 0, seed % 4 == 3, standard=20 if seed % 3 == 2 else 17)
