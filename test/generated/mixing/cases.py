"""Makes cases at random, and writes them as a program."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

from generator.dice import Dice
from generator.program import CASE_MARK

from .grammar import FOLDER, TABLES, Piece, Rule, Tags, choose, expand, fill

# In a case, this comes after the argument sets and the separate copies.
SHARED_MARK = "namespace shared {"
_FIXTURE_DEFAULTS = {
    "value": "Node*",
    "base": "Node*",
    "make": "new Node",
    "qualifier": "",
    "field": "T",
    "isWeak": "false",
    "keepsAll": "false",
}


@dataclass(frozen=True)
class ArgumentSet:
    """What one instantiation is given. The index finds its members in a statement."""

    index: int
    kind: Rule
    passed: Rule


@dataclass(frozen=True)
class Case:
    """A template, and the argument sets that it is run with."""

    shell: Rule
    statements: tuple[Piece, ...]
    sets: tuple[ArgumentSet, ...]

    @classmethod
    def random(cls, dice: Dice) -> Self:
        """Make one in the standard of the dice's seed."""
        standard = Tags({f"c++{dice.setting.standard}"})
        shell = choose(dice, "shell", [standard])
        sets = tuple(
            ArgumentSet(index, choose(dice, "kind", []), choose(dice, "passed", []))
            for index in range(dice.choice((2, 2, 3)))
        )
        tags = [Tags(f"{shell.gives} {each.kind.gives}".split()) for each in sets]
        count = dice.choice((1, 1, 2, 3))
        return cls(shell, tuple(expand(dice, "statement", tags) for _ in range(count)), sets)

    def parts(self) -> Iterator[Self]:
        """Give each case that has one of the statements and two of the argument sets."""
        for statement in self.statements:
            for sets in combinations(self.sets, 2):
                yield replace(self, statements=(statement,), sets=sets)

    def text(self, number: int) -> str:
        """Write code that prints a line for each separate copy, and as many for the shared one."""
        body = "".join(f"\n  {{ {each.text} }} mark();" for each in self.statements)
        template = fill(self.shell.text, {"body": f"{body}\n  show(u);\n"})
        lines = [f"namespace case{number} {{"]
        for each in self.sets:
            members = "".join(statement.members[each.index] for statement in self.statements)
            lines.append(f"struct A{each.index} : {each.kind.text} {{\n{members}}};")
        for each in self.sets:
            lines += [f"namespace apart{each.index} {{", template, self._run(each), "}"]
        lines += [SHARED_MARK, template, *map(self._run, self.sets), "}"]
        runs = [f"trace(apart{each.index}::run{each.index});" for each in self.sets]
        runs += [f"trace(shared::run{each.index});" for each in self.sets]
        lines.append(f'const bool added = cases["{number}"] = [] {{ {" ".join(runs)} }};')
        return CASE_MARK + "\n".join((*lines, "}\n"))

    def _run(self, each: ArgumentSet) -> str:
        call = fill(self.shell.defines["run"], {"passed": each.passed.text, **each.passed.defines})
        body = f"using A = A{each.index}; A a; try {{ {call}; }} catch (int) {{ record('!', 0); }}"
        return f"void run{each.index}() {{ {body} }}"


def source_of(cases: Sequence[Case]) -> str:
    """Write a program that has the cases, and the fixtures that they need."""
    used = {each.kind.text for case in cases for each in case.sets}
    fixture = (FOLDER / "fixture.cpp").read_text()
    fixtures = (
        fill(fixture, {"name": kind.text, **_FIXTURE_DEFAULTS, **kind.defines})
        for kind in TABLES["kind"]
        if kind.text in used
    )
    texts = (case.text(number) for number, case in enumerate(cases))
    return "".join(((FOLDER / "prelude.cpp").read_text(), *fixtures, *texts))
