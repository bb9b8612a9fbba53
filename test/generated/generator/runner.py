"""Builds cases with the tool, runs them, and compares what they print with the model."""

import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from .idioms import INPUTS
from .model import Prediction
from .program import case_at, second_source_of, source_of
from .setting import Setting

# This is not by the clock, so that a busy machine fails nothing.
RUN_CPU_SECONDS = 60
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


@lru_cache(maxsize=3)
def _rewrite(prefix: Path, name: str, source: str, *options: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / name
        path.write_text(source)
        return execute(prefix / "bin" / "arc-rewrite", path, *options)


@dataclass(frozen=True)
class Runner:
    """One build of the programs, with the tool and runtime of a build folder or an install."""

    prefix: Path
    build: Build
    setting: Setting

    @property
    def flags(self) -> tuple[str, ...]:
        """Give those of every step. Random code earns warnings, such as for unused values."""
        return (f"-std=c++{self.setting.standard}", "-w", "-pthread", f"-I{INPUTS}")

    def first_failure(self, predictions: Sequence[Prediction]) -> Failure | None:
        """Try the cases as one program."""
        source = self.source_of(predictions)
        options = [] if self.build.is_optimised else ["--no-opt"]
        try:
            output = _rewrite(self.prefix, "cases.cpp", source, *options, "--", *self.flags)
            with tempfile.TemporaryDirectory() as folder:
                objects = self.compile_second_file(predictions, Path(folder))
                return self.try_output(output, objects, predictions)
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
        return source_of([each.case for each in predictions], self.setting)

    def compile(self, text: str, *arguments: str | Path) -> None:
        """Run the host compiler, whose arguments name the text as `-`."""
        includes = f"-I{self.prefix / 'include'}"
        execute(*self.build.host, *self.flags, includes, *arguments, text=text)

    def compile_second_file(self, predictions: Sequence[Prediction], folder: Path) -> list[Path]:
        """Give its object, if the cases need one."""
        source, path = second_source_of([each.case for each in predictions]), folder / "elsewhere.o"
        if not source:
            return []
        output = _rewrite(self.prefix, "elsewhere.cpp", source, "--no-opt", "--", *self.flags)
        self.compile(output, "-c", "-xc++", "-", "-o", path)
        return [path]

    def try_output(
        self, output: str, objects: Sequence[Path], predictions: Sequence[Prediction]
    ) -> Failure | None:
        """Compile and run what the tool made of the cases. The objects' inline functions win."""
        with tempfile.TemporaryDirectory() as folder:
            program, runtime = Path(folder) / "cases", self.prefix / "lib" / "libarc.a"
            self.compile(output, *objects, "-xc++", "-", "-xnone", runtime, "-o", program)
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
