#!/usr/bin/env python3
"""Times arc-rewrite on long sources and on their tenths. Fails if one costs over 12 times more."""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from shapes import SHAPES

TARGET = 12


def seconds(rewriter: Path, source: Path) -> float:
    """Give the CPU time of one run without a cache."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = os.environ | {"ARC_CACHE_SIZE": "0"}
    subprocess.run([rewriter, source], stdout=subprocess.DEVNULL, env=environment, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(rewriter: Path, shape: str, repeats: int) -> bool:
    """Print a line of the table, and tell whether it meets the target."""
    lines, write = SHAPES[shape]
    with tempfile.TemporaryDirectory() as folder:
        sources = Path(folder, "tenth.cpp"), Path(folder, "whole.cpp")
        sources[0].write_text(write(lines // 10))
        sources[1].write_text(write(lines))
        rounds = [[seconds(rewriter, source) for source in sources] for _ in range(repeats)]
    tenth, whole = (min(each[index] for each in rounds) for index in (0, 1))
    print(f"| {shape} | {lines:,} | {whole:.2f} s | {tenth:.2f} s | {whole / tenth:.1f} |")
    return whole <= TARGET * tenth


def main() -> None:
    """Measure the shapes that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rewriter", type=Path, help="an optimised arc-rewrite")
    parser.add_argument("--only", nargs="+", choices=SHAPES, default=list(SHAPES))
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()

    print("| Shape | Lines | Whole | Tenth | Ratio |\n|---|--:|--:|--:|--:|")
    rewriter = arguments.rewriter.resolve()
    missed = [shape for shape in arguments.only if not measure(rewriter, shape, arguments.repeats)]
    if missed:
        sys.exit(f"over {TARGET} times their tenths: {', '.join(missed)}")


if __name__ == "__main__":
    main()
