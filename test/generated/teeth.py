#!/usr/bin/env python3
"""Checks that generated programs fail when any one of the optimiser's safety checks is removed."""

import argparse
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from generator.model import Prediction
from generator.program import CASE_MARK, FRAME
from generator.random_cases import generate
from generator.runner import BUILDS, RUN_CPU_SECONDS, Build, BuildError, Failure, Runner, execute
from generator.setting import Setting
from mutants.mutate import load_mutants

FUNCTIONS = 400
THREAT_SHARE = 0.85
# What is tried of a mutant that changes only the code that all cases share.
SAMPLE_CASES = 40
UNCHANGED = "unchanged"
END_OF_INCLUDES = "ARC_COUNTED"


def parse_arguments() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("build", type=Path, help="the build folder")
    add("names", nargs="*", help="the mutants to try, if not all")
    add("--seed", type=int, default=1, help="the first program's seed; the next has one more")
    add("--programs", type=int, default=30, help="how many programs to try, at most")
    return parser.parse_args()


def runner_for(seed: int, prefix: Path, folder: Path) -> Runner:
    """Give one that does not parse the frame's headers again for each mutant."""
    # Clang is quicker, but GCC ends some temporaries later.
    host, flags = ("clang", ["-fpch-instantiate-templates"]) if seed % 4 else ("gcc", [])
    runner = Runner(prefix, BUILDS[host], Setting.of(seed))
    header = folder / f"{host}-{runner.setting.standard}.h"
    if not header.exists():
        includes = FRAME.read_text().partition(END_OF_INCLUDES)[0]
        header.write_text(f"#define ARC_REWRITTEN 1\n{includes}")
        runner.compile("", *flags, "-xc++-header", header, "-o", f"{header}.gch")
    return replace(runner, build=Build((*runner.build.host, "-include", str(header))))


class Trial:
    """One program, as each mutant rewrites it."""

    def __init__(self, runner: Runner, predictions: list[Prediction], folder: Path) -> None:
        """Take an empty folder for the outputs."""
        self._runner = runner
        self._predictions = predictions
        self._folder = folder
        self._objects = runner.compile_second_file(predictions, folder)

    def rewrite(self, names: list[str]) -> Failure | None:
        """Make the outputs, and say how the real optimiser's is wrong, if it is."""
        source, prefix = self._folder / "cases.cpp", self._runner.prefix
        source.write_text(self._runner.source_of(self._predictions))
        tool = ("prlimit", f"--cpu={RUN_CPU_SECONDS}", "--core=0", prefix / "bin" / "arc-mutants")
        inputs = (source, prefix / "include", self._folder)
        execute(*tool, *inputs, UNCHANGED, *names, "--", *self._runner.flags)
        output = (self._folder / UNCHANGED).read_text()
        return self._runner.try_output(output, self._objects, self._predictions)

    def verdict(self, name: str) -> str | None:
        """Say how the mutant fails, if it does. Only the cases that it changes are compiled."""
        if not (self._folder / name).exists():
            return "the tool fails"
        frame, *cases = (self._folder / name).read_text().split(CASE_MARK)
        real_frame, *real_cases = (self._folder / UNCHANGED).read_text().split(CASE_MARK)
        chosen = [index for index, real in enumerate(real_cases) if cases[index] != real]
        if frame != real_frame:
            chosen = sorted({*chosen, *range(min(SAMPLE_CASES, len(cases)))})
        if not chosen:
            return None
        output = CASE_MARK.join((frame, *(cases[index] for index in chosen)))
        predictions = [self._predictions[index] for index in chosen]
        try:
            failure = self._runner.try_output(output, self._objects, predictions)
        except BuildError:
            return "the output does not compile"
        return "the program goes wrong" if failure else None


def hunt(alive: list[str], options: argparse.Namespace, folder: Path) -> None:
    """Take each mutant that a program catches off the list."""
    for seed in range(options.seed, options.seed + options.programs):
        if not alive:
            break
        runner = runner_for(seed, options.build, folder)
        with tempfile.TemporaryDirectory() as outputs:
            trial = Trial(runner, generate(seed, FUNCTIONS, THREAT_SHARE), Path(outputs))
            if failure := trial.rewrite(alive):
                sys.exit(f"Seed {seed} fails with every check in place:\n{failure.details}")
            for name in list(alive):
                if verdict := trial.verdict(name):
                    print(f"{name}: with seed {seed}, {verdict}", flush=True)
                    alive.remove(name)


def main() -> int:
    """Build the mutants, and try programs until all are caught."""
    options = parse_arguments()
    known = [each.name for each in load_mutants()]
    if unknown := set(options.names) - set(known):
        sys.exit(f"No such mutant: {', '.join(sorted(unknown))}")
    names = options.names or known
    alive = list(names)
    try:
        execute("cmake", "--build", options.build, "--target", "arc", "arc-mutants")
        with tempfile.TemporaryDirectory() as folder:
            hunt(alive, options, Path(folder))
    except BuildError as error:
        sys.exit(str(error))
    for name in alive:
        print(f"{name}: NOT CAUGHT")
    print(f"Caught {len(names) - len(alive)} of {len(names)}.")
    return 1 if alive else 0


if __name__ == "__main__":
    sys.exit(main())
