#!/usr/bin/env python3
"""Tries each limit of docs/limits.md from both sides, under caps on memory and CPU time."""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

MEMORY_BYTES = 4 << 30
CPU_SECONDS = 60
START = """#include <arc/arc.h>
struct Node : arc::Object { Node* next; };
Node* same(Node*);
template <class> struct Box {};
#define ID(x) x
"""


@dataclass(frozen=True)
class Case:
    """Statements that grow with a number, a size that is accepted and one that is refused."""

    write: Callable[[int], str]
    within: int
    past: int
    error: str


def nested(opening: str, middle: str, closing: str = "", end: str = "") -> Callable[[int], str]:
    """Describe text that is repeated on both sides of a middle."""
    return lambda count: opening * count + middle + closing * count + end


def doubling(first: str) -> Callable[[int], str]:
    """Describe macros of which each uses the one before it twice."""
    return lambda count: "\n".join(
        [f"#define M0 {first}", *(f"#define M{i + 1} M{i} M{i}" for i in range(count)), f"M{count}"]
    )


def including(times: int) -> Callable[[int], str]:
    """Describe a source that includes itself, this many times on each level."""
    return lambda depth: f'#define DEPTH {depth}\n#include "self{times}.h"'


BRACES = "limit of 512 nested braces"
BRACKETS = "limit of 4096 nested brackets"
DEPTH = "limit of 20000 operators"
CASES = {
    "scopes": Case(nested("{ Node* m = same(n);\n", "", "}"), 511, 512, BRACES),
    "blocks": Case(nested("^{ same(n);\n", "", "}();"), 511, 512, BRACES),
    "lambdas": Case(nested("[=] { same(n);\n", "", "}();"), 511, 512, BRACES),
    "calls": Case(nested("same(", "n", ")", ";"), 4095, 4096, BRACKETS),
    "sums": Case(nested("k + ", "k;"), 19_900, 1_000_000, DEPTH),
    "negations": Case(nested("!", "n;"), 19_900, 1_000_000, DEPTH),
    "members": Case(nested("", "n", "->next", ";"), 19_900, 1_000_000, DEPTH),
    "commas": Case(nested("k++, ", "k++;"), 19_900, 30_000, DEPTH),
    "conditionals": Case(nested("k ? n : ", "n;"), 9_900, 1_000_000, DEPTH),
    "templates": Case(nested("Box<", "Node*", ">", " box;"), 9_900, 1_000_000, DEPTH),
    "else-if": Case(nested("if (k) same(n); else\n", ";"), 9_900, 30_000, DEPTH),
    "labels": Case(
        lambda count: f"switch (k) {{ {''.join(f'case {i}: ' for i in range(count))} same(n); }}",
        19_900,
        30_000,
        DEPTH,
    ),
    "lists": Case(
        lambda count: f"int all[] = {{{'-1,' * count}}};", 1_000_000, 10_000_000, "30000000 tokens"
    ),
    "macro-arguments": Case(nested("ID(", "same(n)", ")", ";"), 1024, 100_000, "limit of 1024"),
    "macro-expansions": Case(doubling(""), 23, 40, "limit of 20000000 macro"),
    "include-depth": Case(including(1), 190, 300, "#include nested too deeply"),
    "inclusions": Case(including(2), 16, 40, "limit of 100000 inclusions"),
}


def set_caps() -> None:
    """Limit the process that is about to start."""
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def passes(rewriter: Path, folder: Path, name: str, size: int) -> bool:
    """Print how the rewriter ends on one size, and tell whether that is right."""
    case = CASES[name]
    source = folder / f"{name}.cpp"
    source.write_text(f"{START}void run(Node* n, int k) {{\n{case.write(size)}\n}}\n")
    with tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(
            [rewriter, source], stdout=subprocess.DEVNULL, stderr=errors, preexec_fn=set_caps
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        said = errors.read()
    seconds = usage.ru_utime + usage.ru_stime
    print(
        f"{name} {size:,}: status {process.returncode}, {seconds:.1f} s, {usage.ru_maxrss >> 10} MB"
    )
    is_right = (process.returncode == 1 and case.error in said) if size == case.past else not status
    if not is_right:
        print(f"FAILED: {said[-2000:]}")
    return is_right


def main() -> None:
    """Try the cases that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rewriter", type=Path)
    parser.add_argument("--only", nargs="+", choices=CASES, default=list(CASES))
    arguments = parser.parse_args()

    sizes = [
        (name, size) for name in arguments.only for size in (CASES[name].within, CASES[name].past)
    ]
    with tempfile.TemporaryDirectory() as folder:
        for times in (1, 2):
            includes = f'#include "self{times}.h"\n' * times
            Path(folder, f"self{times}.h").write_text(
                f"#if __INCLUDE_LEVEL__ < DEPTH\n{includes}#endif\n"
            )
        results = [passes(arguments.rewriter.resolve(), Path(folder), *each) for each in sizes]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
