"""The command line that the generators share."""

import argparse
from pathlib import Path

from .runner import BUILDS


def common_parser(description: str) -> argparse.ArgumentParser:
    """Make a parser of which programs to generate, how to build them, and where failures go."""
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("prefix", type=Path, help="the build folder or install to test")
    add("--seed", type=int, default=1, help="the first program's seed; the next has one more")
    add("--programs", type=int, default=1, help="how many programs to generate")
    add("--builds", nargs="+", choices=BUILDS, default=list(BUILDS)[:4], help="how to build each")
    add("--failures", type=Path, default=Path(), help="the folder for failing cases")
    add("--no-shrink", action="store_true", help="keep failing cases as they were generated")
    return parser
