#!/usr/bin/env python3
"""Checks the tool on generated programs. docs/generated-programs.md describes them."""

import argparse
import os
import sys
from pathlib import Path

from generator.model import Prediction
from generator.options import common_parser
from generator.program import second_source_of
from generator.random_cases import generate
from generator.runner import BUILDS, Failure, Runner
from generator.setting import Setting
from generator.shrinker import shrink

# After so many, the rest of a program is given up.
MAX_FAILURES = 3


def parse_arguments() -> argparse.Namespace:
    """Read the command line."""
    parser = common_parser(__doc__)
    add = parser.add_argument
    add("--functions", type=int, default=500, help="how many functions each has, at least")
    add("--threats", type=float, default=0.05, help="the share of cases that are all threats")
    return parser.parse_args()


def save(failure: Failure, path: Path, runner: Runner) -> None:
    """Write the case as a program that says what it should print."""
    expected = "".join(f"// prints: {line}\n" for line in failure.prediction.lines)
    path.parent.mkdir(parents=True, exist_ok=True)
    host, *flags = runner.build.host
    flags += [] if runner.build.is_optimised else ["--arc-no-opt"]
    header = f"// It fails with {host}.\n// flags: {' '.join((*runner.flags, *flags))}\n"
    if second := second_source_of([failure.prediction.case]):
        beside = path.with_stem(f"{path.stem}-elsewhere")
        beside.write_text(second)
        header += f"// Link {beside.name} before it, built with --arc-no-opt.\n"
    path.write_text(header + expected + runner.source_of([failure.prediction]))
    print(f"FAILED: {path}\n{failure.details}", flush=True)


def check(predictions: list[Prediction], seed: int, options: argparse.Namespace) -> int:
    """Try the program in each build, and give the number of cases that fail, which it drops."""
    failures = 0
    for build in options.builds:
        runner = Runner(options.prefix, BUILDS[build], Setting.of(seed))
        while failure := runner.first_failure(predictions):
            predictions.remove(failure.prediction)
            failures += 1
            failure = failure if options.no_shrink else shrink(failure, runner)
            save(failure, options.failures / f"seed-{seed}-{build}-{failures}.cpp", runner)
            if failures == MAX_FAILURES or not predictions:
                predictions.clear()
                return failures
    return failures


def main() -> int:
    """Try each program."""
    options = parse_arguments()
    functions = failures = 0
    for seed in range(options.seed, options.seed + options.programs):
        predictions = generate(seed, options.functions, options.threats)
        failures += check(predictions, seed, options)
        functions += sum(len(each.case.functions) for each in predictions)
        seconds = sum(os.times()[:4])
        print(
            f"seed {seed}: {functions} functions passed, {failures} cases failed, "
            f"{seconds:.0f} CPU seconds",
            flush=True,
        )
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
