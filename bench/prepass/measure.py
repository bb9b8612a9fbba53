#!/usr/bin/env python3
"""Prints what the pre-pass costs beside what it is held to, in CPU time and peak memory."""

import argparse
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import sources

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
STANDARD = "-std=c++17"
# Short steps vary most, so they are repeated until they have taken this long.
LEAST_MILLISECONDS = 1500


@dataclass(frozen=True)
class Cost:
    """Of a process and its children."""

    milliseconds: float
    megabytes: float


def run(*command: str | Path) -> Cost:
    """Run a command that must succeed."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(1000 * (usage.ru_utime + usage.ru_stime), usage.ru_maxrss / 1024)


def row(name: str, ours: float, theirs: float, unit: str, target: float | None) -> None:
    """Print one line of the table."""
    ratio = ours / theirs
    verdict = "" if target is None else f"{target}x, {'met' if ratio <= target else 'missed'}"
    print(f"| {name} | {ours:,.1f} {unit} | {theirs:,.1f} {unit} | {ratio:.2f} | {verdict} |")


@dataclass(frozen=True)
class Bench:
    """The measurements, which share a scratch folder and the cache in it."""

    build: Path
    folder: Path
    repeats: int
    files: int

    def best(self, *steps: Callable[[], Cost]) -> list[Cost]:
        """Run the steps in turn, several times over, and give each one's quickest run."""
        rounds: list[list[Cost]] = []
        spent = 0.0
        while len(rounds) < self.repeats or spent < LEAST_MILLISECONDS:
            rounds.append([step() for step in steps])
            spent += sum(cost.milliseconds for cost in rounds[-1])
        return [min(runs, key=lambda cost: cost.milliseconds) for runs in zip(*rounds, strict=True)]

    def write(self, name: str, text: str) -> Path:
        """Write a source."""
        path = self.folder / f"{name}.cpp"
        path.write_text(text)
        return path

    def empty_cache(self) -> None:
        """Forget all earlier runs."""
        shutil.rmtree(self.folder / "cache", ignore_errors=True)

    def rewrite(self, source: Path) -> Cost:
        """Run arc-rewrite with the cache as it is."""
        return run(self.build / "bin/arc-rewrite", source, "--", STANDARD)

    def rewrite_first(self, source: Path) -> Cost:
        """Run arc-rewrite with an empty cache."""
        self.empty_cache()
        return self.rewrite(source)

    def rewrite_edited(self, source: Path) -> Cost:
        """Run arc-rewrite after a change to the source."""
        source.write_text(source.read_text() + "int edited();\n")
        return self.rewrite(source)

    def parse(self, source: Path) -> Cost:
        """Have Clang alone parse a source that has no @ forms."""
        dialect = ("-DARC_PARSING", "-fblocks", "-U__block", f"-I{self.build}/include")
        return run("clang++-22", "-fsyntax-only", "-w", STANDARD, *dialect, source)

    def compile(self, compiler: str | Path, source: Path) -> Cost:
        """Make an object file."""
        return run(compiler, STANDARD, "-O2", "-c", source, "-o", source.with_suffix(".o"))

    def single_files(self) -> None:
        """Compare arc-rewrite with clang++ -fsyntax-only."""
        for name, text in {
            "small": sources.single_file(sources.ARC),
            "heavy": sources.single_file(sources.ARC, sources.HEAVY_HEADERS),
            "scene_graph": (EXAMPLES / "scene_graph.cpp").read_text(),
        }.items():
            steps = (self.parse, self.rewrite_first, self.rewrite_edited, self.rewrite)
            source = self.write(name, text)
            clang, first, edited, same = self.best(*(partial(step, source) for step in steps))
            row(f"First run, {name}", first.milliseconds, clang.milliseconds, "ms", 1.8)
            row(f"First run's memory, {name}", first.megabytes, clang.megabytes, "MB", 1.5)
            row(f"After an edit, {name}", edited.milliseconds, clang.milliseconds, "ms", 0.6)
            row(f"Unchanged, {name}", same.milliseconds, clang.milliseconds, "ms", None)

    def plain_files(self) -> None:
        """Compare arc-c++ with the host compiler, on sources that do not opt in."""
        for name, text in {
            "one line": "int main() {}\n",
            "<stdio.h>": "#include <stdio.h>\n",
            "small": sources.single_file(sources.SHARED),
            "heavy": sources.single_file(sources.SHARED, sources.HEAVY_HEADERS),
            "with Boost": sources.single_file(sources.SHARED, ("boost/optional.hpp",)),
        }.items():
            source = self.write("plain", text)
            ours, host = self.best(
                partial(self.compile, self.build / "bin/arc-c++", source),
                partial(self.compile, "c++", source),
            )
            row(f"Not opted in, {name}", ours.milliseconds, host.milliseconds, "ms", 1.1)

    def links(self) -> None:
        """Compare arc-c++ with the host compiler, on a program that needs no runtime."""
        source = self.write("empty", "int main() {}\n")
        self.compile("c++", source)
        ours, host = self.best(
            partial(link, self.build / "bin/arc-c++", [source]), partial(link, "c++", [source])
        )
        row("Linking only", ours.milliseconds, host.milliseconds, "ms", None)

    def project(self) -> None:
        """Compare a whole build with its twin on shared_ptr, taking their files in turn."""
        driver = self.build / "bin/arc-c++"
        ours = sources.write_project(self.folder / "arc", sources.ARC, self.files)
        twins = sources.write_project(self.folder / "shared", sources.SHARED, self.files)
        self.empty_cache()
        cold = warm = shared = 0.0
        for source, twin in zip(ours, twins, strict=True):
            cold += self.compile(driver, source).milliseconds
            shared += self.compile("c++", twin).milliseconds
            warm += self.compile(driver, source).milliseconds
        linking = link(driver, ours).milliseconds
        shared += link("c++", twins).milliseconds
        row(f"{self.files} files, from nothing", cold + linking, shared, "ms", 1.8)
        row(f"{self.files} files, warm cache", warm + linking, shared, "ms", 1.4)

    def growth(self) -> None:
        """Compare long sources with their tenths."""
        cases: list[tuple[str, int, Callable[[int], str]]] = [
            ("100,000 lines, 500 classes", 100_000, lambda n: sources.long_file(n, 200)),
            ("100,000 lines, 4,000 classes", 100_000, lambda n: sources.long_file(n, 25)),
            ("A function of 10,000 lines", 10_000, sources.long_function),
        ]
        for name, lines, generate in cases:
            short, long = self.best(
                partial(self.rewrite_first, self.write("tenth", generate(lines // 10))),
                partial(self.rewrite_first, self.write("whole", generate(lines))),
            )
            row(f"{name}, against a tenth", long.milliseconds, short.milliseconds, "ms", 12)


def link(compiler: str | Path, compiled: Sequence[Path]) -> Cost:
    """Link the sources' objects, check that the program runs, and give the link's cost."""
    program = compiled[0].with_name("program")
    cost = run(compiler, *(source.with_suffix(".o") for source in compiled), "-o", program)
    run(program)
    return cost


def main() -> None:
    """Run the parts that the command line names."""
    parts = {
        "single": Bench.single_files,
        "plain": Bench.plain_files,
        "link": Bench.links,
        "project": Bench.project,
        "growth": Bench.growth,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="an optimised build folder")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--files", type=int, default=50, help="the size of the project")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(ARC_CACHE_DIR=f"{folder}/cache", ARC_CACHE_SIZE="1g", ARC_CXX="c++")
        bench = Bench(arguments.build.resolve(), Path(folder), arguments.repeats, arguments.files)
        print("| Case | Pre-pass | Compared with | Ratio | Target |\n|---|--:|--:|--:|---|")
        for name in arguments.only:
            parts[name](bench)


if __name__ == "__main__":
    main()
