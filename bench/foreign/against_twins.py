#!/usr/bin/env python3
"""Compare the GIO and Python examples with their hand-counted twins, in time or instructions."""

import argparse
import os
import re
import resource
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

TWINS = Path(__file__).resolve().parent
EXAMPLES = TWINS.parents[1] / "examples"
PYTHON = "/usr/bin/python3"
WORKLOADS = {
    "group_by": "words = [str(n) for n in range(10000)]\n"
    "for _ in range({scale} * 10): records.group_by(words, len)",
    "running_totals": "numbers = list(range(1000))\n"
    "for _ in range({scale} * 100): records.running_totals(numbers)",
    "Memo": "memo = records.Memo(hex)\nfor n in range({scale} * 100000): memo[n & 255]",
    "short calls": "for _ in range({scale} * 30000): records.group_by('ab', len)",
}

Command = Sequence[str | Path]


def words_of(*command: str) -> list[str]:
    """Give what a command prints."""
    return subprocess.check_output(command, text=True).split()


def build(tools: Path, host: str, scratch: Path) -> None:
    """Put the programs in scratch/arc and scratch/twin."""
    gio = words_of("pkg-config", "--cflags", "--libs", "gio-unix-2.0")
    python = [*words_of(f"{PYTHON}-config", "--includes"), "-shared", "-fPIC"]
    gir = "/usr/share/gir-1.0/Gio-2.0.gir"
    subprocess.run([tools / "arc-gir", gir, "-o", scratch / "gio_arc.h"], check=True)
    for side, compiler in (("arc", tools / "arc-c++"), ("twin", Path(host))):
        (scratch / side).mkdir()
        for source, output, flags in (
            ("gio/tree_copy.cpp", "tree_copy", gio),
            ("python/records.cpp", "records.so", python),
        ):
            path = EXAMPLES / source if side == "arc" else TWINS / Path(source).name
            command: Command = [compiler, "-std=c++20", "-O2", "-DNDEBUG", f"-I{scratch}", path]
            environment = {**os.environ, "ARC_CXX": host}
            subprocess.run(
                [*command, *flags, "-o", scratch / side / output], check=True, env=environment
            )


def seconds(command: Command, folder: Path) -> float:
    """Give the CPU time of a command."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def instructions(command: Command, folder: Path) -> float:
    """Give how many instructions a command runs in user space, in millions."""
    counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=counts"]
    run = subprocess.run([*counter, *command], cwd=folder, check=True, capture_output=True)
    return int(re.findall(rb"I\s+refs:\s+([\d,]+)", run.stderr)[0].replace(b",", b"")) / 1e6


def best(measure: Callable[[Path], float], scratch: Path, rounds: int) -> tuple[float, float]:
    """Give the least of several rounds, in which the two take turns."""
    results = [(measure(scratch / "arc"), measure(scratch / "twin")) for _ in range(rounds)]
    arc, twin = (min(each) for each in zip(*results, strict=True))
    return arc, twin


def show(name: str, costs: tuple[float, float], unit: str) -> None:
    """Print one row."""
    arc, twin = costs
    print(f"{name:16} {arc:9.4f} {twin:9.4f} {unit:2} {arc / twin:6.3f}", flush=True)


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tools", type=Path, help="the folder that has arc-c++")
    parser.add_argument("--cxx", default="g++", help="the host compiler")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--instructions", action="store_true", help="count with Valgrind, once")
    options = parser.parse_args()
    cost, rounds, scale, unit = (
        (instructions, 1, 2, "M") if options.instructions else (seconds, options.rounds, 20, "s")
    )
    os.environ.update(PYTHONHASHSEED="0", GIO_USE_VFS="local")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        build(options.tools.resolve(), options.cxx, scratch)
        for number in range(scale * 100):
            folder = scratch / "from" / str(number % 20)
            folder.mkdir(parents=True, exist_ok=True)
            (folder / str(number)).write_text("text")

        def copy(side: Path) -> float:
            shutil.rmtree(side / "to", ignore_errors=True)
            return cost(["./tree_copy", "../from", "to"], side)

        def script(text: str) -> Callable[[Path], float]:
            program = "import records\n" + text.format(scale=scale)
            return lambda side: cost([PYTHON, "-S", "-c", program], side)

        print(f"{'':16} {'ARC':>9} {'by hand':>9}     ratio")
        show("tree_copy", best(copy, scratch, rounds), unit)
        start = best(script(""), scratch, rounds)
        show("start, import", start, unit)
        for workload, text in WORKLOADS.items():
            arc, twin = best(script(text), scratch, rounds)
            show(workload, (arc - start[0], twin - start[1]), unit)


if __name__ == "__main__":
    main()
