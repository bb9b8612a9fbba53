#!/usr/bin/env python3
"""Copies the optimiser's sources to a folder, with a switch around each check in checks.toml."""

import re
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_OPTIMISER = _HERE.parents[2] / "arc-rewrite" / "optimise"
_SITE = re.compile(r"(?P<before>.*)\{\{(?P<value>.*?): (?P<check>.*)\}\}(?P<after>.*)", re.DOTALL)


@dataclass(frozen=True)
class Mutant:
    """The optimiser without one check. Its name starts with that of the check's file."""

    name: str
    sites: tuple[str, ...]


def load_mutants() -> list[Mutant]:
    """Read the list."""
    mutants = []
    for file, checks in tomllib.loads((_HERE / "checks.toml").read_text()).items():
        for name, entry in checks.items():
            sites = entry if isinstance(entry, list) else [entry]
            mutants.append(Mutant(f"{file}.{name}", tuple(sites)))
    return mutants


def _pattern(code: str) -> str:
    """Match the code however it is laid out."""
    return r"\s*".join(map(re.escape, re.findall(r"\w+|\S", code)))


def _insertions(source: str, name: str, site: str) -> list[tuple[int, int, str]]:
    """Give the two halves of the switch. They sort by place, and then so that they nest."""
    parts = _SITE.fullmatch(site)
    if not parts:
        sys.exit(f"{name}: this has no {{{{VALUE: CHECK}}}}: {site}")
    before, check, after = map(_pattern, parts.group("before", "check", "after"))
    found = list(re.finditer(rf"{before}\s*({check})\s*{after}", source))
    if len(found) != 1:
        sys.exit(f"{name}: the source has this {len(found)} times, and must have it once: {site}")
    start, end = found[0].span(1)
    conversion = "static_cast<bool>" * (parts["value"] in ("true", "false"))
    opening = f'(isMutant("{name}") ? {parts["value"]} : {conversion}('
    return [(start, -end, opening), (end, 0, "))")]


def mutated(path: Path, mutants: list[Mutant]) -> str:
    """Give the file's text with its switches."""
    source = path.read_text()
    own = (each for each in mutants if each.name.startswith(f"{path.stem}."))
    insertions = [
        half for each in own for site in each.sites for half in _insertions(source, each.name, site)
    ]
    for place, _, text in sorted(insertions, reverse=True):
        source = source[:place] + text + source[place:]
    return f'#include "Mutants.h"\n{source}'


def main() -> None:
    """Write the copies that have changed, or stop at a check that is no longer there."""
    folder, mutants = Path(sys.argv[1]), load_mutants()
    folder.mkdir(parents=True, exist_ok=True)
    files = {_OPTIMISER / f"{each.name.split('.')[0]}.cpp" for each in mutants}
    for path in sorted(files.union(_OPTIMISER.glob("*.cpp"))):
        text, copy = mutated(path, mutants), folder / path.name
        if not copy.exists() or copy.read_text() != text:
            copy.write_text(text)


if __name__ == "__main__":
    main()
