"""The lit format of test/check, where comments say what the rewriter reports on each line.

// error: TEXT     the line has an error whose message contains the text
// warning: TEXT   the same for a warning
// note: TEXT      the same for a note
// fixed: TEXT     the line contains the text once its fix-its are applied
// flags: FLAGS    more compiler flags

A comment that is alone on its line is about the code above it. An error or warning that no comment
expects fails the test, so every other line is a form that must be accepted.
"""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import lit.formats.base
import lit.LitConfig
import lit.Test
from program_test import PROGRAMS, execute

EXPECTATION = re.compile(r"// (error|warning|note|fixed): (.*?)\s*(?=// |$)")
DIAGNOSTIC = re.compile(r"^(\S.*?):(\d+):\d+: (?:fatal )?(error|warning|note): (.*)$", re.MULTILINE)
FIX_IT = re.compile(r'^fix-it:"(.*?)":\{(\d+):(\d+)-\d+:(\d+)\}:"(.*)"$', re.MULTILINE)


class Remark(NamedTuple):
    """Something that is said, or should be, about a line."""

    file: str
    line: int
    kind: str
    text: str

    def meets(self, wanted: "Remark") -> bool:
        """Tell whether this is what a comment asks for."""
        return self[:3] == wanted[:3] and wanted.text in self.text


def expectations(source: Path, lines: list[str]) -> list[Remark]:
    """Read the comments."""
    found = []
    code_line = 0
    for number, line in enumerate(lines, 1):
        if not line.lstrip().startswith("//"):
            code_line = number
        found += [Remark(str(source), code_line, *each) for each in EXPECTATION.findall(line)]
    return found


def fixed_lines(source: Path, lines: list[str], output: str) -> list[Remark]:
    """Apply the fix-its, from right to left so that columns hold."""
    edits = defaultdict(set)
    for file, line, start, end, text in FIX_IT.findall(output):
        if file == str(source):
            edits[int(line)].add((int(start) - 1, int(end) - 1, text))
    fixed = []
    for number, changes in edits.items():
        code = lines[number - 1].split("//")[0]
        for start, end, text in sorted(changes, reverse=True):
            code = code[:start] + text + code[end:]
        fixed.append(Remark(str(source), number, "fixed", " ".join(code.split())))
    return fixed


class DiagnosticTest(lit.formats.base.FileBasedTest):
    """Makes one lit test of each source."""

    def __init__(self, tools: Path) -> None:
        """Use the commands in the folder `tools`."""
        self.tools = tools

    def execute(self, test: lit.Test.Test, _config: lit.LitConfig.LitConfig) -> lit.Test.Result:
        """Run one test for lit."""
        source = Path(test.getSourcePath())
        text = source.read_text()
        lines = text.split("\n")
        flags = ["-std=c++20", f"-I{PROGRAMS}", "-fdiagnostics-parseable-fixits"]
        flags += " ".join(re.findall(r"^// flags:(.*)$", text, re.MULTILINE)).split()
        run = execute([self.tools / "arc-rewrite", source, "--", *flags])

        wanted = expectations(source, lines)
        said = [
            Remark(f, int(n), kind, words) for f, n, kind, words in DIAGNOSTIC.findall(run.stderr)
        ]
        said += fixed_lines(source, lines, run.stderr)
        faults = [f"missing: {want}" for want in wanted if not any(r.meets(want) for r in said)]
        faults += [
            f"unexpected: {remark}"
            for remark in said
            if remark.kind in {"error", "warning"} and not any(map(remark.meets, wanted))
        ]
        if run.returncode != int(any(want.kind == "error" for want in wanted)):
            faults.append(f"unexpected: exit status {run.returncode}")
        if faults:
            return lit.Test.Result(lit.Test.FAIL, "\n".join([*faults, "", run.stderr]))
        return lit.Test.Result(lit.Test.PASS)
