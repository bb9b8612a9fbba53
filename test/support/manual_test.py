"""The lit format of test/manual, which follows each page. docs/testing.md gives the rules."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import lit.formats.base
import lit.LitConfig
import lit.Test
import lit.TestingConfig
from markdown_page import Block, Page
from program_test import COMMON_FLAGS, TIMEOUT_SECONDS

ROOT = Path(__file__).resolve().parents[2]
README = ROOT / "README.md"
PAGES = {page.name: page for page in (README, *sorted(ROOT.glob("docs/*.md")))}
TESTED_FOLDERS = (ROOT / "test", ROOT / "examples")
OMISSION = "..."


class UntrueError(Exception):
    """A sample does not do what the page says, or nothing checks it."""


def expect_output(shown: str, printed: str) -> None:
    """Check all of an output. `...` stands for part of a line or, alone, for any lines."""
    pattern = "".join(
        r"(?:.*\n)*?"
        if line.strip() == OMISSION
        else ".*".join(map(re.escape, line.rstrip().split(OMISSION))) + r"\n"
        for line in shown.splitlines()
    )
    if not re.fullmatch(pattern, "".join(f"{line.rstrip()}\n" for line in printed.splitlines())):
        raise UntrueError(f"the page shows\n{shown}but the output is\n{printed}")


def expect_excerpt(excerpt: str, whole: str, origin: str) -> None:
    """Check that the lines occur in the same order, whatever their spacing."""
    rest = "".join(whole.split())
    for line in excerpt.replace(OMISSION, "\n").splitlines():
        if wanted := "".join(line.split()):
            _, found, rest = rest.partition(wanted)
            if not found:
                raise UntrueError(f"{origin} does not go on with: {line.strip()}")


def tested_file(name: str) -> Path:
    """Give a file that other tests run."""
    path = ROOT / name
    if not path.is_file() or not any(map(path.is_relative_to, TESTED_FOLDERS)):
        raise UntrueError(f"{name} is not a file in test or examples")
    return path


def commands_in(script: str) -> list[list[str]]:
    """Split a script into the words of its commands, without leading assignments."""
    commands = re.split(r"\n|&&", script.replace("\\\n", " "))
    bare = (re.sub(r"^\s*(\w+=\S*\s+)*", "", command) for command in commands)
    return [words for command in bare if (words := shlex.split(command, comments=True))]


class Reader:
    """Follows one page from top to bottom, in a folder of its own."""

    def __init__(self, build: Path, folder: Path, environment: dict[str, str]) -> None:
        """Use the commands and the runtime in `build`."""
        self.build = build
        self.folder = folder
        path = os.pathsep.join([str(build / "bin"), environment["PATH"]])
        self.environment = environment | {"PATH": path, "P": str(build), "LC_ALL": "C"}
        self.printed: str | None = None
        self.unused_files: list[str] = []
        self.lacks_component = False

    def follow(self, block: Block) -> None:
        """Check a block in the way that its marker, or else its language, asks for."""
        checks: dict[str, Callable[[Block], None]] = {
            "file": self.save,
            "from": self.find_in_file,
            "rewritten from": self.find_in_output,
            "tested in": self.find_commands,
            "cpp": self.run_program,
            "sh": self.run_script,
            "console": self.run_session,
            "text": self.compare_output,
            "": lambda _synopsis: None,
        }
        kind = block.marker or block.language
        if kind not in checks:
            raise UntrueError(f"nothing checks a block of the kind '{kind}'")
        if kind != "text":
            self.printed = None
        checks[kind](block)

    def shell(self, script: str, *, must_succeed: bool = True) -> str:
        """Run commands, and give all that they print."""
        run = subprocess.run(
            ["bash", "-e", "-c", script],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            check=False,
            timeout=TIMEOUT_SECONDS,
        )
        if must_succeed and run.returncode:
            raise UntrueError(f"$ {script}\n{run.stdout}exit status: {run.returncode}")
        return run.stdout

    def save(self, block: Block) -> None:
        """Write a file for later commands."""
        path = self.folder / block.argument
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(block.text, encoding="utf-8")
        self.unused_files.append(block.argument)

    def find_in_file(self, block: Block) -> None:
        """Check that a fragment is part of a tested file."""
        expect_excerpt(block.text, tested_file(block.argument).read_text(), block.argument)

    def find_in_output(self, block: Block) -> None:
        """Check that a fragment is part of what arc-rewrite makes of a tested file."""
        name, *options = shlex.split(block.argument)
        output = self.shell(shlex.join(["arc-rewrite", str(tested_file(name)), *options]))
        expect_excerpt(block.text, output, f"the output for {name}")

    def find_commands(self, block: Block) -> None:
        """Check that a test runs the programs which are too slow to run again here."""
        test = tested_file(block.argument).read_text().replace("%arc-cxx", "arc-c++")
        for program, *_ in commands_in(block.text):
            if program not in test:
                raise UntrueError(f"{block.argument} does not run {program}")

    def run_program(self, block: Block) -> None:
        """Build a whole program without a warning, and run it."""
        if not re.search(r"\bmain\(", block.text):
            raise UntrueError("a fragment needs a marker that ties it to a tested file")
        if "<arc/dispatch.h>" in block.text and not any(self.build.glob("lib/*-dispatch.so")):
            self.lacks_component = True
            return
        (self.folder / "sample.cpp").write_text(block.text, encoding="utf-8")
        self.shell(shlex.join(["arc-c++", *COMMON_FLAGS, "-std=c++17", "sample.cpp", "-osample"]))
        self.printed = self.shell("./sample")
        self.unused_files.clear()

    def run_script(self, block: Block) -> None:
        """Run commands, unless they are the project's own scripts, which build and test it."""
        programs = [program for program, *_ in commands_in(block.text)]
        if all(os.access(ROOT / each, os.X_OK) and (ROOT / each).is_file() for each in programs):
            return
        self.printed = self.shell(block.text)
        self.unused_files.clear()

    def run_session(self, block: Block) -> None:
        """Run each line that follows a `$`, and compare what it prints."""
        before, *steps = re.split(r"^\$ ", block.text, flags=re.MULTILINE)
        if before:
            raise UntrueError("a console block starts with '$ '")
        for step in steps:
            command, shown = re.split(r"(?<!\\)\n", step, maxsplit=1)
            expect_output(shown, self.shell(command, must_succeed=not shown))
        self.unused_files.clear()

    def compare_output(self, block: Block) -> None:
        """Check that the block is what the one before it printed."""
        if self.printed is not None:
            expect_output(block.text, self.printed)
        elif not self.lacks_component:
            raise UntrueError("this output follows no program or command, and has no marker")

    def faults_in(self, page: Page) -> Iterator[str]:
        """Follow every block."""
        for block in page.blocks:
            try:
                self.follow(block)
            except (UntrueError, subprocess.TimeoutExpired) as fault:
                yield f"{page.path}:{block.line}: {fault}"
        yield from (f"{page.path}: no command follows the file {f}" for f in self.unused_files)


def broken_links(page: Page) -> Iterator[str]:
    """Find links that lead nowhere, and pages that the README leaves out."""
    links = page.links()
    for file, anchor in links:
        if not file.exists() or (anchor and anchor not in Page(file).anchors()):
            yield f"{page.path}: nothing is at {file}#{anchor}"
    if page.path == README:
        unlisted = set(PAGES.values()) - {README} - {file for file, _ in links}
        yield from (f"{README}: no link leads to {file}" for file in sorted(unlisted))


class ManualTest(lit.formats.base.TestFormat):
    """Makes one lit test of each page."""

    def __init__(self, build: Path) -> None:
        """Use the commands and the runtime in `build`."""
        self.build = build

    def getTestsInDirectory(  # noqa: N802
        self,
        suite: lit.Test.TestSuite,
        folder: tuple[str, ...],
        _lit_config: lit.LitConfig.LitConfig,
        config: lit.TestingConfig.TestingConfig,
    ) -> Iterator[lit.Test.Test]:
        """List the pages for lit."""
        return (lit.Test.Test(suite, (*folder, name), config) for name in PAGES)

    def execute(self, test: lit.Test.Test, _config: lit.LitConfig.LitConfig) -> lit.Test.Result:
        """Run one test for lit."""
        source = Path(test.getSourcePath())
        page = Page(PAGES[source.name])
        with tempfile.TemporaryDirectory() as folder:
            if (inputs := source.parent / "Inputs" / source.stem).exists():
                shutil.copytree(inputs, folder, dirs_exist_ok=True)
            reader = Reader(self.build, Path(folder), test.config.environment)
            faults = [*reader.faults_in(page), *broken_links(page)]
        if faults:
            return lit.Test.Result(lit.Test.FAIL, "\n".join(faults))
        if reader.lacks_component:
            return lit.Test.Result(lit.Test.UNSUPPORTED, "libdispatch was not found")
        return lit.Test.Result(lit.Test.PASS)
