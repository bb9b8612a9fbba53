#!/usr/bin/env python3
"""Checks the tool on generated programs. docs/testing.md describes them."""

import argparse
import sys
from pathlib import Path

from generator.program import source_of
from generator.random_cases import generate
from generator.runner import BUILDS, COMMON_FLAGS, Failure, Runner
from generator.shrinker import shrink


def parse_arguments() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("driver", type=Path, help="the arc-c++ to test")
    add("--seed", type=int, default=1, help="the first program's seed; the next has one more")
    add("--programs", type=int, default=1, help="how many programs to generate")
    add("--functions", type=int, default=500, help="how many functions each has, at least")
    add("--builds", nargs="+", choices=BUILDS, default=list(BUILDS)[:4], help="how to build each")
    add("--failures", type=Path, default=Path(), help="the folder for failing cases")
    add("--no-shrink", action="store_true", help="keep failing cases as they were generated")
    return parser.parse_args()


def save(failure: Failure, path: Path, build: str) -> None:
    """Write the case as a program that says what it should print."""
    expected = "".join(f"// prints: {line}\n" for line in failure.prediction.lines)
    path.parent.mkdir(parents=True, exist_ok=True)
    host, *flags = BUILDS[build]
    header = f"// It fails with {host}.\n// flags: {' '.join((*COMMON_FLAGS, *flags))}\n"
    path.write_text(header + expected + source_of([failure.prediction.case]))
    print(f"FAILED: {path}\n{failure.details}", flush=True)


def main() -> int:
    """Try each program in each build, up to its first failure."""
    options = parse_arguments()
    functions = failures = 0
    for seed in range(options.seed, options.seed + options.programs):
        predictions = generate(seed, options.functions)
        functions += sum(len(each.case.functions) for each in predictions)
        for build in options.builds:
            runner = Runner(options.driver, build)
            if failure := runner.first_failure(predictions):
                failure = failure if options.no_shrink else shrink(failure, runner)
                save(failure, options.failures / f"seed-{seed}-{build}.cpp", build)
                failures += 1
                break
        print(f"seed {seed}: {functions} functions so far, {failures} failures", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
