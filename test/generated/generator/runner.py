"""Builds cases with the tool, runs them, and compares what they print with the model."""

import os
import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .model import Prediction
from .program import case_at, source_of

RUN_TIMEOUT_SECONDS = 60
# Random code earns warnings of its own, such as for unused values.
COMMON_FLAGS = ("-std=c++17", "-w", "-pthread")
_SANITIZED = (
    "clang++-22",
    "-DPRIVATE_CLASS",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
)
BUILDS = {
    "gcc": ("g++",),
    "gcc-literal": ("g++", "--arc-no-opt"),
    "clang-sanitized": _SANITIZED,
    "clang-sanitized-literal": (*_SANITIZED, "--arc-no-opt"),
    "clang": ("clang++-22", "-DPRIVATE_CLASS"),
    "gcc-O2": ("g++", "-O2"),
    "clang-threads": ("clang++-22", "-fsanitize=thread"),
}


@dataclass(frozen=True)
class Failure:
    """A case that did not build, or did not do as predicted."""

    prediction: Prediction
    is_in_build: bool
    details: str


@dataclass(frozen=True)
class Runner:
    """One build of the programs, with one copy of the tool."""

    driver: Path
    build: str

    def first_failure(self, predictions: Sequence[Prediction]) -> Failure | None:
        """Try the cases as one program."""
        source = source_of([each.case for each in predictions])
        with tempfile.TemporaryDirectory() as folder:
            program = Path(folder) / "cases"
            built = self._compile(source, program)
            if built.returncode == 0:
                return _compare(predictions, program)
        lines = re.findall(r"cases\.cpp:(\d+)", built.stderr)
        numbers = (case_at(source, int(line)) for line in lines)
        blamed = next((number for number in numbers if number is not None), None)
        if blamed is None and len(predictions) > 1:
            middle = len(predictions) // 2
            for half in (predictions[:middle], predictions[middle:]):
                if failure := self.first_failure(half):
                    return failure
        return Failure(predictions[blamed or 0], True, built.stderr)

    def _compile(self, text: str, program: Path) -> subprocess.CompletedProcess[str]:
        source = program.with_suffix(".cpp")
        source.write_text(text)
        host, *flags = BUILDS[self.build]
        command = [str(self.driver), *COMMON_FLAGS, *flags, str(source), "-o", str(program)]
        environment = os.environ | {"ARC_CXX": host}
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def _compare(predictions: Sequence[Prediction], program: Path) -> Failure | None:
    command = ["timeout", str(RUN_TIMEOUT_SECONDS), str(program)]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    ending = f"exit status {run.returncode}\n{run.stderr}"
    printed = iter(run.stdout.splitlines())
    for prediction in predictions:
        for wanted in prediction.lines:
            if (line := next(printed, "nothing")) != wanted:
                return Failure(prediction, False, f"wanted {wanted}\ngot    {line}\n{ending}")
    return Failure(predictions[-1], False, ending) if run.returncode else None
