"""What the code that is being generated may refer to."""

from dataclasses import dataclass, replace

from .expressions import Style
from .statements import Jump
from .symbols import GLOBALS, Kind, Ownership, Symbol

_HIDDEN_FROM = {
    Style.BLOCK: (Kind.VECTOR, Kind.ARRAY),
    Style.COPYING_LAMBDA: (Kind.VECTOR, Kind.ARRAY, Kind.SHARED, Kind.REFERENCE),
    Style.REFERRING_LAMBDA: (Kind.SHARED,),
}


@dataclass(frozen=True)
class Scope:
    """The locals in sight, and the ways out."""

    locals: tuple[Symbol, ...] = ()
    returns: bool = False
    jumps: tuple[Jump, ...] = ()
    copied: frozenset[Symbol] = frozenset()
    referred: frozenset[Symbol] = frozenset()
    depth: int = 0

    def visible(self, *kinds: Kind) -> list[Symbol]:
        """List the variables of these kinds. Locals come up more often than globals."""
        return [each for each in (*GLOBALS, *self.locals * 2) if each.kind in kinds]

    def can_write(self, symbol: Symbol) -> bool:
        """Tell whether the variable or field may be changed."""
        return not symbol.is_const and symbol not in self.copied

    def declaring(self, *symbols: Symbol) -> "Scope":
        """Add locals."""
        return replace(self, locals=self.locals + symbols)

    def nested(self) -> "Scope":
        """Enter braces."""
        return replace(self, depth=self.depth + 1)

    def targeting(self, label: Symbol, *keywords: str) -> "Scope":
        """Enter a statement that these jumps apply to."""
        outer = (
            each for each in self.jumps if each.keyword == "goto" or each.keyword not in keywords
        )
        return replace(self, jumps=(*outer, *(Jump(keyword, label) for keyword in keywords)))

    def in_pool(self) -> "Scope":
        """Enter a pool, where outer autoreleasing slots may not be stored to."""
        kept = (each for each in self.locals if each.ownership is not Ownership.AUTORELEASING)
        return replace(self, locals=tuple(kept))

    def in_closure(self, style: Style, returns: bool) -> "Scope":
        """Enter a closure, leaving out what it may not capture or the model does not copy."""
        kept = tuple(
            each
            for each in self.in_pool().locals
            if each.kind not in _HIDDEN_FROM[style]
            and not (style is Style.BLOCK and each in self.referred)
        )
        if style is Style.REFERRING_LAMBDA:
            return Scope(kept, returns, (), self.copied, frozenset(kept), self.depth + 1)
        copied = (
            each for each in kept if each.kind not in (Kind.SHARED, Kind.REFERENCE, Kind.ADDRESS)
        )
        return Scope(kept, returns, (), frozenset(copied), frozenset(), self.depth + 1)
