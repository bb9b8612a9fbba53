"""Expands the rules of Inputs/mixing/rules.toml for several argument sets at once."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.dice import Dice
from generator.idioms import INPUTS

FOLDER = INPUTS / "mixing"
_HOLE = re.compile(r"\$(\w+)")
Tags = frozenset[str]


@dataclass(frozen=True)
class Rule:
    """One way to fill a hole. Tags are separated by spaces, and `!tag` means a tag's absence."""

    # `$name` is a hole for a rule of that table, and `#` is a number that its members share.
    text: str
    # The tags that each argument set must have here.
    needs: str = ""
    # The tags that its holes and members see.
    grants: str = ""
    # What it is, if that differs from what its members, or else its last hole, are.
    gives: str = ""
    # The table from which each argument set takes a member. That sees what the last hole is.
    members: str = ""
    # The text of holes that name no table, in this rule or in those that fill its holes.
    defines: Mapping[str, str] = field(default_factory=dict)
    weight: float = 1

    def fits(self, tags: Tags) -> bool:
        """Say whether an argument set with these tags may use it."""
        return _changed(tags, self.needs) == tags


@dataclass(frozen=True)
class Piece:
    """Text for the template, with the members that it needs and its tags in each argument set."""

    text: str
    members: Sequence[str]
    tags: Sequence[Tags]


TABLES = {
    name: [Rule(**entry) for entry in entries]
    for name, entries in tomllib.loads((FOLDER / "rules.toml").read_text()).items()
}


def _changed(tags: Tags, changes: str) -> Tags:
    words = changes.split()
    return tags.union(x for x in words if x[0] != "!") - {x[1:] for x in words if x[0] == "!"}


def fill(text: str, definitions: Mapping[str, str]) -> str:
    """Fill the holes that are defined, and leave the others."""
    return _HOLE.sub(lambda hole: definitions.get(hole[1], hole[0]), text)


def choose(dice: Dice, table: str, sets: Sequence[Tags]) -> Rule:
    """Pick a rule that all the argument sets may use."""
    rules = [rule for rule in TABLES[table] if all(map(rule.fits, sets))]
    return dice.choices(rules, [rule.weight for rule in rules])[0]


def expand(dice: Dice, table: str, sets: Sequence[Tags], number: str = "") -> Piece:
    """Pick a rule and fill its holes. A member is given the number of the rule that wants it."""
    rule = choose(dice, table, sets)
    serial = number or str(dice.serial())
    sets = [_changed(tags, rule.grants) for tags in sets]
    holes: list[Piece] = []

    def fill_hole(hole: re.Match[str]) -> str:
        if hole[1] not in TABLES:
            return hole[0]
        holes.append(expand(dice, hole[1], sets, number))
        return holes[-1].text

    text = fill(_HOLE.sub(fill_hole, rule.text.replace("#", serial)), rule.defines)
    members = ["".join(hole.members[index] for hole in holes) for index in range(len(sets))]
    given = list(holes[-1].tags) if holes else [Tags()] * len(sets)
    for index, tags in enumerate(sets if rule.members else ()):
        member = expand(dice, rule.members, [tags | given[index]], serial)
        members[index] += f"  {member.text}\n"
        given[index] = member.tags[0]
    return Piece(text, members, [Tags(rule.gives.split()) or each for each in given])
