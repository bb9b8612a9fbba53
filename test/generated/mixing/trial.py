"""Builds and runs cases, and finds those that are refused or fail."""

import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from generator.program import CASE_MARK, case_at
from generator.runner import RUN_CPU_SECONDS, BuildError, Runner, execute

from .cases import SHARED_MARK, Case, source_of


class Verdict(Enum):
    """Why a case did not pass."""

    REFUSED = "refused"
    REFUSED_APART = "refused even apart"
    FAILED = "failed"


@dataclass(frozen=True)
class Finding:
    """A case that did not pass, with what was printed about it."""

    case: Case
    verdict: Verdict
    details: str


def findings(cases: Sequence[Case], runner: Runner) -> Iterator[Finding]:
    """Try the cases as one program, and again without any that keep it from being built."""
    if not cases:
        return
    source = source_of(cases)
    with tempfile.TemporaryDirectory() as folder:
        path, program = Path(folder) / "cases.cpp", Path(folder) / "cases"
        path.write_text(source)
        rewriter, runtime = runner.prefix / "bin/arc-rewrite", runner.prefix / "lib/libarc.a"
        options = [] if runner.build.is_optimised else ["--no-opt"]
        output = None
        try:
            output = execute(rewriter, path, *options, "--", *runner.flags, "-ferror-limit=0")
            runner.compile(output, "-xc++", "-", "-xnone", runtime, "-o", program)
        except BuildError as error:
            message = str(error)
        else:
            for number, case in enumerate(cases):
                if details := _difference(program, number):
                    yield Finding(case, Verdict.FAILED, details)
            return
    if blamed := _blame(cases, source, message, is_refusal=output is None):
        yield from blamed.values()
        yield from findings([x for number, x in enumerate(cases) if number not in blamed], runner)
    elif len(cases) == 1:
        yield Finding(cases[0], Verdict.FAILED, message)
    else:
        yield from findings(cases[: len(cases) // 2], runner)
        yield from findings(cases[len(cases) // 2 :], runner)


def _blame(
    cases: Sequence[Case], source: str, message: str, is_refusal: bool
) -> dict[int, Finding]:
    """Find the cases that the messages name. The host's may do so in a note."""
    blamed: dict[int, Finding] = {}
    pattern = r"cases\.cpp:(\d+):\d+: " + ("error: (.*)" if is_refusal else "(.*)")
    # Backwards, so that a message about a separate copy replaces one about the shared template.
    for line, text in sorted(re.findall(pattern, message), key=lambda x: -int(x[0])):
        if (number := case_at(source, int(line))) is None:
            continue
        before = "\n".join(source.splitlines()[: int(line)]).rpartition(CASE_MARK)[2]
        refusal = Verdict.REFUSED if SHARED_MARK in before else Verdict.REFUSED_APART
        blamed[number] = Finding(cases[number], refusal if is_refusal else Verdict.FAILED, text)
    return blamed


def _difference(program: Path, number: int) -> str:
    """Run a case, and say what is wrong with it, if anything."""
    command = ["prlimit", f"--cpu={RUN_CPU_SECONDS}", "--core=0", str(program), str(number)]
    run = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if run.returncode:
        return f"exit status {run.returncode}\n{run.stdout}{run.stderr}"
    lines = run.stdout.splitlines()
    pairs = zip(lines[: len(lines) // 2], lines[len(lines) // 2 :], strict=True)
    return "".join(f"apart  {a}\nshared {b}\n" for a, b in pairs if a != b)
