"""Builds cases with the tool, runs them, and compares what they print with the model."""

import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from .model import Prediction
from .program import case_at, source_of

# This is not by the clock, so that a busy machine fails nothing.
RUN_CPU_SECONDS = 60
# Random code earns warnings of its own, such as for unused values.
COMMON_FLAGS = ("-std=c++17", "-w", "-pthread")
# Inlining the runtime's wrappers and the sanitizers' checks would be most of the compile time.
_NO_INLINING = "-Dalways_inline=unused"
_SANITIZERS = (
    "-fsanitize=address,undefined",
    "-fsanitize-trap=undefined",
    "-fsanitize-address-outline-instrumentation",
)


@dataclass(frozen=True)
class Build:
    """A host compiler with its flags, and whether the optimiser is on."""

    host: tuple[str, ...]
    is_optimised: bool = True


_GCC = ("g++", _NO_INLINING)
_CLANG = ("clang++-22", _NO_INLINING)
BUILDS = {
    "gcc": Build(_GCC),
    "gcc-literal": Build(_GCC, is_optimised=False),
    "clang-sanitized": Build((*_CLANG, *_SANITIZERS)),
    "clang-sanitized-literal": Build((*_CLANG, *_SANITIZERS), is_optimised=False),
    "clang": Build(_CLANG),
    "gcc-O2": Build(("g++", "-O2")),
    "clang-threads": Build((*_CLANG, "-fsanitize=thread")),
}


class BuildError(Exception):
    """The tool or the compiler failed, and said this."""


@dataclass(frozen=True)
class Failure:
    """A case that did not build, or did not do as predicted."""

    prediction: Prediction
    is_in_build: bool
    details: str


def execute(*command: str | Path, text: str = "") -> str:
    """Run a step of a build on the text, and give what it prints."""
    run = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    if run.returncode:
        raise BuildError(run.stdout + run.stderr)
    return run.stdout


@lru_cache(maxsize=2)
def _rewrite(prefix: Path, source: str, *, is_optimised: bool) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "cases.cpp"
        path.write_text(source)
        options = [] if is_optimised else ["--no-opt"]
        return execute(prefix / "bin" / "arc-rewrite", path, *options, "--", *COMMON_FLAGS)


@dataclass(frozen=True)
class Runner:
    """One build of the programs, with the tool and runtime of a build folder or an install."""

    prefix: Path
    build: Build
    has_private_class: bool

    def first_failure(self, predictions: Sequence[Prediction]) -> Failure | None:
        """Try the cases as one program."""
        source = self.source_of(predictions)
        try:
            output = _rewrite(self.prefix, source, is_optimised=self.build.is_optimised)
            return self.try_output(output, predictions)
        except BuildError as error:
            message = str(error)
        lines = re.findall(r"cases\.cpp:(\d+)", message)
        numbers = (case_at(source, int(line)) for line in lines)
        blamed = next((number for number in numbers if number is not None), None)
        if blamed is None and len(predictions) > 1:
            middle = len(predictions) // 2
            for half in (predictions[:middle], predictions[middle:]):
                if failure := self.first_failure(half):
                    return failure
        return Failure(predictions[blamed or 0], True, message)

    def source_of(self, predictions: Sequence[Prediction]) -> str:
        """Write the cases as one program."""
        cases = [each.case for each in predictions]
        return source_of(cases, has_private_class=self.has_private_class)

    def compile(self, text: str, *arguments: str | Path) -> None:
        """Run the host compiler, whose arguments name the text as `-`."""
        includes = f"-I{self.prefix / 'include'}"
        execute(*self.build.host, *COMMON_FLAGS, includes, *arguments, text=text)

    def try_output(self, output: str, predictions: Sequence[Prediction]) -> Failure | None:
        """Compile and run what the tool made of the cases."""
        with tempfile.TemporaryDirectory() as folder:
            program, runtime = Path(folder) / "cases", self.prefix / "lib" / "libarc.a"
            self.compile(output, "-xc++", "-", "-xnone", runtime, "-o", program)
            return _compare(predictions, program)


def _compare(predictions: Sequence[Prediction], program: Path) -> Failure | None:
    command = ["prlimit", f"--cpu={RUN_CPU_SECONDS}", "--core=0", str(program)]
    run = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    ending = f"exit status {run.returncode}\n{run.stderr}"
    printed = iter(run.stdout.splitlines())
    for prediction in predictions:
        for wanted in prediction.lines:
            if (line := next(printed, "nothing")) != wanted:
                return Failure(prediction, False, f"wanted {wanted}\ngot    {line}\n{ending}")
    return Failure(predictions[-1], False, ending) if run.returncode else None
