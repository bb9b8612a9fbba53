#!/usr/bin/env python3
"""Damages the test programs at random. The rewriter must give an output or an error, not both."""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parent.parent / "programs"
PIECE = re.compile(rb"//.*\n|#.*\n|\w+|\s+|.")
TIMEOUT_SECONDS = 120


def damaged(text: bytes, dice: random.Random) -> bytes:
    """Cut the text short, or drop, repeat or replace a few of its tokens."""
    pieces = PIECE.findall(text)
    code = [i for i, piece in enumerate(pieces) if piece.strip() and piece[:1] not in b"/#"]
    if dice.randrange(8) == 0:
        return b"".join(pieces[: dice.choice(code)])
    words = [index for index in code if pieces[index].isalpha()]
    for _ in range(dice.randint(1, 4)):
        index = dice.choice(dice.choice([code, words, words]))
        other = pieces[dice.choice(words)]
        choices = [b"", pieces[index] + b" " + pieces[index], other, other, b"unknown"]
        pieces[index] = dice.choice([*choices, pieces[dice.choice(code)], dice.randbytes(1)])
    return b"".join(pieces)


def fault_of(rewriter: Path, source: Path, original: Path) -> str | None:
    """Say what is wrong with how the rewriter ends, if anything."""
    output = source.with_suffix(".out")
    output.unlink(missing_ok=True)
    flags = ["-std=c++20", f"-I{PROGRAMS}", f"-I{original.parent}"]
    run = subprocess.run(
        [rewriter, source, "-o", output, "--", *flags],
        capture_output=True,
        errors="replace",
        check=False,
        timeout=TIMEOUT_SECONDS,
    )
    outcome = (run.returncode, output.exists(), "error: " in run.stderr)
    if outcome in {(0, True, False), (1, False, True)}:
        return None
    return f"exit status {run.returncode}\n{run.stderr[-4000:]}"


def main() -> None:
    """Try one program for each seed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rewriter", type=Path)
    parser.add_argument("--seed", type=int, default=1, help="the first one")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--failures", type=Path, default=Path(), help="where to keep them")
    arguments = parser.parse_args()

    programs = sorted(PROGRAMS.glob("*/*.cpp"))
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(arguments.seed, arguments.seed + arguments.count):
            dice = random.Random(seed)
            original = dice.choice(programs)
            source = Path(folder, f"seed-{seed}.cpp")
            source.write_bytes(damaged(original.read_bytes(), dice))
            if fault := fault_of(arguments.rewriter.resolve(), source, original):
                failures += 1
                (arguments.failures / source.name).write_bytes(source.read_bytes())
                print(f"{source.name}, from {original}: {fault}", flush=True)
    print(f"{arguments.count} damaged programs, {failures} failures")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
