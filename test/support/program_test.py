"""The lit format of test/programs, where a program's comments say what must happen.

// prints: WORDS   its output, compared word by word; several such lines add up
// stops: WORDS    it then ends abnormally, with each word on standard error
// refused         ends each line on which the rewriter reports an error
// with: FILES     more sources to link
// manual: FILES   more sources to link, which count by hand
// flags: FLAGS    more compiler flags
// builds: NAMES   more builds, such as clang-threads for a program that has threads
"""

import os
import re
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import lit.formats.base
import lit.LitConfig
import lit.Test

PROGRAMS = Path(__file__).resolve().parent.parent / "programs"
TIMEOUT_SECONDS = 300
# The warnings show that generated text is clean. Many variables exist only for their lifetime.
COMMON_FLAGS = (
    "-std=c++20",
    f"-I{PROGRAMS}",
    "-Wall",
    "-Wextra",
    "-Werror",
    "-Wno-unused-variable",
    "-Wno-unused-but-set-variable",
    "-Wno-unused-parameter",
    "-Wno-unused-but-set-parameter",
)


@dataclass(frozen=True)
class Build:
    """A host compiler and its flags, for the programs in one folder and below, if any."""

    host: str
    flags: tuple[str, ...]
    folder: Path | None = PROGRAMS
    # A folder whose programs are slow to compile, and get this build only if it is named.
    on_request: Path | None = None


# gold links in a third of the time.
BUILDS = {
    "gcc": Build("g++", ("-O2", "-fuse-ld=gold")),
    "clang-sanitized": Build(
        "clang++-22", ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
    ),
    "gcc-literal": Build(
        "g++", ("-O0", "--arc-no-opt", "-fuse-ld=gold"), on_request=PROGRAMS / "cxx"
    ),
    # Debian's shared libc++ is older than these headers.
    "clang-libc++": Build(
        "clang++-22",
        ("-stdlib=libc++", "-static-libstdc++", "-Qunused-arguments"),
        PROGRAMS / "cxx",
    ),
    "clang-threads": Build("clang++-22", ("-O1", "-fsanitize=thread"), None),
}


class MismatchError(Exception):
    """A command did not do what the program's comments say."""

    def __init__(self, wanted: str, run: subprocess.CompletedProcess[str]) -> None:
        """Describe the command well enough to repeat it."""
        super().__init__(
            f"wanted {wanted}\n$ {shlex.join(run.args)}\n"
            f"exit status: {run.returncode}\nstdout: {run.stdout}\nstderr: {run.stderr}"
        )


class Program:
    """One test program, and the checks that its comments ask for."""

    def __init__(self, source: Path, tools: Path, scratch: Path) -> None:
        """Read the source. Whatever is built goes in the scratch folder."""
        self.source = source
        self.tools = tools
        self.scratch = scratch
        self.lines = source.read_text(errors="replace").split("\n")
        self.flags = [*COMMON_FLAGS, *self.tagged("flags")]
        self.refused_lines = {
            number
            for number, line in enumerate(self.lines, 1)
            if line.rstrip().endswith("// refused")
        }

    def tagged(self, tag: str) -> list[str]:
        """Give the words of all comments that have this tag."""
        prefix = f"// {tag}:"
        lines = (line.removeprefix(prefix) for line in self.lines if line.startswith(prefix))
        return [word for line in lines for word in line.split()]

    def has_build(self, name: str) -> bool:
        """Tell whether the program's folder or its comments ask for the build."""
        folder = BUILDS[name].folder
        return name in self.tagged("builds") or bool(folder and self.source.is_relative_to(folder))

    def needs_missing_component(self) -> bool:
        """Tell whether the program uses libdispatch, and the tools were built without it."""
        library = self.tools.parent / "lib" / "libarc-dispatch.so"
        return "#include <arc/dispatch.h>" in self.lines and not library.exists()

    def check_refusal(self) -> None:
        """Check that the rewriter has errors on the marked lines alone, and writes nothing."""
        output = self.scratch / "output.cpp"
        run = execute([self.tools / "arc-rewrite", self.source, "-o", output, "--", *self.flags])
        errors = re.findall(rf"{re.escape(self.source.name)}:(\d+):\d+: error:", run.stderr)
        if run.returncode != 1 or output.exists() or set(map(int, errors)) != self.refused_lines:
            raise MismatchError(f"no output, and errors on lines {sorted(self.refused_lines)}", run)

    def check_run(self, build: Build) -> None:
        """Check what the program prints and how it ends."""
        run = execute([self.link(build)])
        prints, stops = self.tagged("prints"), self.tagged("stops")
        if run.stdout.split() != prints:
            raise MismatchError(f"the output: {' '.join(prints)}", run)
        if bool(run.returncode) != bool(stops) or any(word not in run.stderr for word in stops):
            raise MismatchError(f"a stop with: {' '.join(stops)}" if stops else "status 0", run)

    def link(self, build: Build) -> Path:
        """Build the program with its parts, and give its path."""
        inputs = [self.source, *(self.source.parent / name for name in self.tagged("with"))]
        for number, name in enumerate(self.tagged("manual")):
            inputs.append(self.scratch / f"manual{number}.o")
            self.compile(build, ["--arc-manual", "-c", self.source.parent / name, "-o", inputs[-1]])
        program = self.scratch / "program"
        self.compile(build, [*inputs, "-o", program])
        return program

    def compile(self, build: Build, arguments: Sequence[str | Path]) -> None:
        """Run arc-c++, which must succeed."""
        driver: list[str | Path] = ["env", f"ARC_CXX={build.host}", self.tools / "arc-c++"]
        run = execute([*driver, *build.flags, *self.flags, *arguments])
        if run.returncode:
            raise MismatchError("it to build", run)


def execute(command: Sequence[str | Path]) -> subprocess.CompletedProcess[str]:
    """Run a command to its end, and keep what it prints."""
    return subprocess.run(
        [os.fspath(word) for word in command],
        capture_output=True,
        check=False,
        errors="replace",
        timeout=TIMEOUT_SECONDS,
    )


class ProgramTest(lit.formats.base.FileBasedTest):
    """Makes one lit test of each program."""

    def __init__(self, tools: Path, builds: Sequence[str]) -> None:
        """Use the commands in the folder `tools`, and the named builds."""
        self.tools = tools
        self.builds = builds

    def execute(self, test: lit.Test.Test, _config: lit.LitConfig.LitConfig) -> lit.Test.Result:
        """Run one test for lit."""
        with tempfile.TemporaryDirectory() as scratch:
            program = Program(Path(test.getSourcePath()), self.tools, Path(scratch))
            if program.refused_lines:
                return self.refuse(program)
            return self.run(program)

    @staticmethod
    def refuse(program: Program) -> lit.Test.Result:
        """Test a program that has refused lines."""
        try:
            program.check_refusal()
        except MismatchError as mismatch:
            return lit.Test.Result(lit.Test.FAIL, str(mismatch))
        return lit.Test.Result(lit.Test.PASS)

    def run(self, program: Program) -> lit.Test.Result:
        """Test a program in each build that covers it."""
        if not program.tagged("prints") and not program.tagged("stops"):
            return lit.Test.Result(lit.Test.UNRESOLVED, "no comment says what must happen")
        if program.needs_missing_component():
            return lit.Test.Result(lit.Test.UNSUPPORTED, "libdispatch was not found")
        names = [name for name in self.builds if program.has_build(name)]
        if len(self.builds) > 1:
            names = [name for name in names if BUILDS[name].on_request != program.source.parent]
        for name in names:
            try:
                program.check_run(BUILDS[name])
            except (MismatchError, subprocess.TimeoutExpired) as mismatch:
                return lit.Test.Result(lit.Test.FAIL, f"[{name}] {mismatch}")
        return lit.Test.Result(lit.Test.PASS if names else lit.Test.UNSUPPORTED)
