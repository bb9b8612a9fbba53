#!/usr/bin/env python3
"""Times each dialect program against its twins on smart pointers, and prints the ratios."""

import argparse
import ctypes.util
import os
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
MEMORY_ALLOWANCE_KB = 1024


class Load(NamedTuple):
    """A program's two arguments."""

    size: int
    rounds: int


class Program(NamedTuple):
    """A program in arc/ and twins/. One with weak pointers has no intrusive twin."""

    name: str
    small: Load
    large: Load
    has_weak: bool = False


PROGRAMS = [
    Program("trees", Load(8, 2000), Load(18, 2)),
    Program("persistent", Load(500, 400), Load(100_000, 1)),
    Program("cursors", Load(1000, 1000), Load(300_000, 1)),
    Program("parents", Load(500, 800), Load(200_000, 1), has_weak=True),
    Program("closures", Load(200, 3000), Load(200_000, 3)),
    Program("interpreter", Load(5, 2000), Load(16, 1)),
    Program("containers", Load(500, 1000), Load(150_000, 1)),
    Program("observers", Load(256, 400), Load(50_000, 1), has_weak=True),
    Program("shapes", Load(500, 1000), Load(200_000, 2)),
    Program("threads", Load(1000, 2), Load(100_000, 2)),
]


class Run(NamedTuple):
    """What the harness prints."""

    checksum: str
    seconds: float
    kilobytes: int


@dataclass(frozen=True)
class Build:
    """One way to build and run a program."""

    folder: str
    flags: tuple[str, ...]
    preload: str = ""

    def binary(self, program: Program, options: argparse.Namespace) -> Path:
        """Name the executable."""
        name = "".join([program.name, "-", self.folder, *self.flags])
        return Path(options.work, Path(options.cxx).name, name)

    def compile(self, program: Program, options: argparse.Namespace) -> None:
        """Build the executable. A twin is kept while its sources are unchanged."""
        sources = sorted((HERE / self.folder).glob(f"{program.name}*.cpp"))
        binary = self.binary(program, options)
        inputs = [*sources, *HERE.rglob("*.h")]
        newest = max(path.stat().st_mtime for path in inputs)
        if self.folder == "twins" and binary.exists() and binary.stat().st_mtime > newest:
            return
        binary.parent.mkdir(parents=True, exist_ok=True)
        compiler = options.cxx if self.folder == "twins" else options.tools / "arc-c++"
        command = [compiler, "-std=c++17", "-pthread", *self.flags, *sources, "-o", binary]
        subprocess.run(command, check=True, env={**os.environ, "ARC_CXX": options.cxx})

    def run(self, program: Program, load: Load, options: argparse.Namespace) -> Run:
        """Run the executable once."""
        command = [str(self.binary(program, options)), *map(str, load)]
        environment = {**os.environ, "LD_PRELOAD": self.preload}
        checksum, seconds, kilobytes = subprocess.check_output(command, env=environment).split()
        return Run(checksum.decode(), float(seconds), int(kilobytes))


def builds_of(program: Program, options: argparse.Namespace) -> dict[str, Build]:
    """List the builds that a program's rows need."""
    peers = {"shared": ("-O2",)} | (
        {} if program.has_weak else {"intrusive": ("-O2", "-DINTRUSIVE")}
    )
    builds = {"arc": Build("arc", ("-O2",))}
    for name, flags in peers.items():
        builds[name] = Build("twins", flags)
        builds[f"{name}+mimalloc"] = Build("twins", flags, options.mimalloc)
    if not options.quick:
        builds["literal"] = Build("arc", ("-O2", "--arc-no-opt"))
        builds["arc-O0"] = Build("arc", ("-O0",))
        builds["shared-O0"] = Build("twins", ("-O0",))
    return builds


def measure(program: Program, load: Load, options: argparse.Namespace) -> dict[str, Run]:
    """Run the builds in turn, and keep each one's least time, which noise disturbed least."""
    builds = builds_of(program, options)
    runs: dict[str, list[Run]] = {name: [] for name in builds}
    for repetition in range(options.repetitions):
        for name, build in builds.items():
            if "-O0" not in build.flags or repetition % 4 == 0:
                runs[name].append(build.run(program, load, options))
    if len({run.checksum for each in runs.values() for run in each}) != 1:
        sys.exit(f"{program.name}: the checksums differ: {runs}")
    return {
        name: min(each, key=lambda run: run.seconds)._replace(
            kilobytes=max(run.kilobytes for run in each)
        )
        for name, each in runs.items()
    }


def ratios_of(best: dict[str, Run]) -> dict[str, float]:
    """Compare times, by the column that shows each ratio."""

    def fastest(*names: str) -> float:
        return min(best[name].seconds for name in names if name in best)

    peer = fastest("shared", "intrusive")
    ratios = {
        "Ratio": fastest("arc") / peer,
        "Peers on mimalloc": fastest("arc") / fastest("shared+mimalloc", "intrusive+mimalloc"),
    }
    if "literal" in best:
        ratios["`--no-opt`"] = fastest("literal") / peer
        ratios["`-O0`"] = fastest("arc-O0") / fastest("shared-O0")
    return ratios


def print_row(*cells: str) -> None:
    """Print one line of a Markdown table."""
    print("|", " | ".join(cells), "|")


def print_programs(results: dict[str, dict[str, Run]]) -> None:
    """Print a row for each program and size."""
    columns = list(ratios_of(next(iter(results.values()))))
    print_row("Program", "Time", "`shared_ptr`", "`intrusive_ptr`", *columns, "Memory")
    print("|---|" + "--:|" * (len(columns) + 4))
    for label, best in results.items():
        times = [
            f"{best[name].seconds * 1000:.1f} ms" if name in best else ""
            for name in ("arc", "shared", "intrusive")
        ]
        ratios = [f"{ratio:.2f}" for ratio in ratios_of(best).values()]
        print_row(label, *times, *ratios, f"{best['arc'].kilobytes / best['shared'].kilobytes:.2f}")


def print_targets(results: dict[str, dict[str, Run]]) -> None:
    """Print the figures that have targets."""
    rows = [ratios_of(best) for best in results.values()]
    columns = {column: [row[column] for row in rows] for column in rows[0]}
    mean = statistics.geometric_mean
    excess = max(best["arc"].kilobytes - best["shared"].kilobytes for best in results.values())
    targets = [
        ("Time, geometric mean", mean(columns["Ratio"]), 0.50),
        ("The same, with the peers on mimalloc", mean(columns["Peers on mimalloc"]), 0.70),
        ("The slowest program", max(columns["Ratio"]), 1.05),
        ("Most memory beyond `shared_ptr`'s, in MB", excess / 1024, MEMORY_ALLOWANCE_KB / 1024),
    ]
    if "`-O0`" in columns:
        targets.append(("The slowest at `-O0`, against `shared_ptr`", max(columns["`-O0`"]), 1.0))
    print_row("Against the fastest peer", "Measured", "Target", "Met")
    print("|---|--:|--:|---|")
    for label, figure, target in targets:
        print_row(label, f"{figure:.2f}", f"{target:.2f}", "yes" if figure <= target else "no")
    if "`--no-opt`" in columns:
        print_row(
            "Time with `--no-opt`, geometric mean", f"{mean(columns['`--no-opt`']):.2f}", "", ""
        )


def parse_options() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tools", type=Path, help="the folder that holds arc-c++")
    parser.add_argument("work", type=Path, help="a folder for the executables")
    parser.add_argument("programs", nargs="*", help="default: all of them")
    parser.add_argument("--cxx", default="g++", help="the host compiler (default: g++)")
    parser.add_argument("--repetitions", type=int, default=9, help="default: 9")
    parser.add_argument("--quick", action="store_true", help="leave out --no-opt and -O0")
    options = parser.parse_intermixed_args()
    if unknown := set(options.programs) - {program.name for program in PROGRAMS}:
        parser.error(f"no such program: {', '.join(sorted(unknown))}")
    if options.repetitions < 1:
        parser.error("--repetitions must be at least 1")
    options.mimalloc = ctypes.util.find_library("mimalloc")
    if not options.mimalloc:
        parser.error("mimalloc is not installed; run scripts/install-packages")
    return options


def main() -> None:
    """Build everything, and only then measure."""
    options = parse_options()
    programs = [each for each in PROGRAMS if each.name in options.programs] or PROGRAMS
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [
            pool.submit(build.compile, program, options)
            for program in programs
            for build in builds_of(program, options).values()
            if not build.preload
        ]
    for job in jobs:
        job.result()
    results = {
        f"{program.name}, {label}": measure(program, load, options)
        for program in programs
        for label, load in (("small", program.small), ("large", program.large))
    }
    print_programs(results)
    print()
    print_targets(results)


if __name__ == "__main__":
    main()
