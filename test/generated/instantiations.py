#!/usr/bin/env python3
"""Checks templates that have several instantiations. docs/generated-programs.md describes how."""

import argparse
import sys
import textwrap
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from generator.dice import Dice
from generator.options import common_parser
from generator.runner import BUILDS, Runner
from mixing.cases import Case, source_of
from mixing.trial import Finding, Verdict, findings


def parse_arguments() -> argparse.Namespace:
    """Read the command line."""
    parser = common_parser(__doc__)
    add = parser.add_argument
    add("--cases", type=int, default=100, help="how many cases each has")
    add("--refusals", action="store_true", help="save the cases that are refused too")
    return parser.parse_args()


def shrink(found: Sequence[Finding], runner: Runner) -> list[Finding]:
    """Replace each failure by the first of its parts that fails, if any does."""
    failed = [each.case for each in found if each.verdict is Verdict.FAILED]
    parts = [part for case in failed for part in case.parts() if part != case]
    smaller = [each for each in findings(parts, runner) if each.verdict is Verdict.FAILED]
    return [next((x for x in smaller if x.case in each.case.parts()), each) for each in found]


def save(finding: Finding, path: Path, runner: Runner) -> None:
    """Write the case as a program that says what went wrong."""
    host, *flags = runner.build.host
    flags += [] if runner.build.is_optimised else ["--arc-no-opt"]
    header = f"It is built with {host}.\nflags: {' '.join((*runner.flags, *flags))}\n"
    comment = textwrap.indent(header + finding.details.rstrip(), "// ")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{comment}\n{source_of([finding.case])}")
    print(f"{finding.verdict.name}: {path}\n{finding.details}", flush=True)


def check(seed: int, options: argparse.Namespace) -> Counter[str]:
    """Try one program in each build, dropping the cases that do not pass, and count them."""
    dice, counts = Dice(seed), Counter[str]()
    cases = [Case.random(dice) for _ in range(options.cases)]
    for build in options.builds:
        runner = Runner(options.prefix, BUILDS[build], dice.setting)
        found = list(findings(cases, runner))
        cases = [case for case in cases if all(case is not each.case for each in found)]
        for finding in found if options.no_shrink else shrink(found, runner):
            counts[finding.verdict.value] += 1
            if finding.verdict is Verdict.FAILED or options.refusals:
                save(
                    finding, options.failures / f"seed-{seed}-{build}-{counts.total()}.cpp", runner
                )
    return counts + Counter(passed=len(cases))


def main() -> int:
    """Try each program. A run that refuses most cases shows nothing, and so fails too."""
    options = parse_arguments()
    counts = Counter[str]()
    for seed in range(options.seed, options.seed + options.programs):
        counts += check(seed, options)
        others = ", ".join(f"{counts[each.value]} {each.value}" for each in Verdict)
        print(f"seed {seed}: {counts['passed']} cases passed, {others}", flush=True)
    return 1 if counts[Verdict.FAILED.value] or 2 * counts["passed"] < counts.total() else 0


if __name__ == "__main__":
    sys.exit(main())
