#!/usr/bin/env python3
"""Saves a source and its header in other forms, and checks that only the form changes."""

import argparse
import difflib
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

INPUTS = Path(__file__).resolve().parent / "Inputs"
TOKEN = re.compile(rb'//.*|/\*.*?\*/|R"x\(.*?\)x"|"(?:\\.|[^"])*"|<[\w/.]+>|\w+|->|::|\S')
OWN_LINE = re.compile(rb"(#define ARC_REWRITTEN 1|#line [^\r\n]*)(\r\n|\r|\n)")
SPLICE = b"\\\n"

Change = Callable[[bytes], bytes]


def unchanged(text: bytes) -> bytes:
    """Change nothing."""
    return text


def without_own_lines(text: bytes) -> bytes:
    """Drop the lines that the rewriter adds, which end in a line feed in any file."""
    return OWN_LINE.sub(b"", text)


def without_layout(text: bytes) -> bytes:
    """Keep only the characters of tokens and comments."""
    return b"".join(without_own_lines(text).replace(SPLICE, b"").split())


@dataclass(frozen=True)
class Form:
    """A change to each file, the change that it must make to the output, and what to compare."""

    of_files: Change
    of_output: Change = unchanged
    compared: Change = unchanged


def replacing(old: bytes, new: bytes, compared: Change = unchanged) -> Form:
    """Describe a replacement that must come through as it is."""

    def change(text: bytes) -> bytes:
        return text.replace(old, new)

    return Form(change, change, compared)


def splice_before_tokens(text: bytes) -> bytes:
    """Start each token in the first column, as in a macro whose lines are not indented."""
    return TOKEN.sub(lambda token: SPLICE + token[0], text)


def splice_within_tokens(text: bytes) -> bytes:
    """Break each token after its first character."""

    def split(token: re.Match[bytes]) -> bytes:
        keeps = token[0].startswith(b'R"')
        return token[0] if keeps else token[0][:1] + SPLICE + token[0][1:]

    return TOKEN.sub(split, text)


FORMS = {
    "CRLF": replacing(b"\n", b"\r\n", without_own_lines),
    "CR": replacing(b"\n", b"\r", lambda text: without_own_lines(text).replace(b"\r\n", b"\r")),
    "tabs": replacing(b"\n  ", b"\n\t"),
    "Latin-1": replacing(b"REMARK", "café ÿ".encode("latin-1")),
    # These characters end in the bytes of `@`, `^` and `\`.
    "GBK": replacing(b"REMARK", b"\x81@class \x81^{ \x81\\ \xd6\xd0"),
    "UTF-8": replacing(b"REMARK", "中文 \u2028 🙂".encode()),
    "byte order mark": Form(lambda text: b"\xef\xbb\xbf" + text),
    "no final newline": Form(
        bytes.rstrip, compared=lambda text: text.replace(b"\n\n", b"\n").rstrip()
    ),
    "final splice": Form(lambda text: text.rstrip() + b" " + SPLICE, compared=without_layout),
    "splices before tokens": Form(splice_before_tokens, compared=without_layout),
    "splices within tokens": Form(splice_within_tokens, compared=without_layout),
}


def rewrite(rewriter: Path, folder: Path, change: Change) -> bytes:
    """Give the output for the changed files."""
    for name in ("main.cpp", "shape.h"):
        (folder / name).write_bytes(change((INPUTS / name).read_bytes()))
    run = subprocess.run([rewriter, "main.cpp"], cwd=folder, capture_output=True, check=False)
    return run.stdout + run.stderr


def main() -> None:
    """Try every form."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rewriter", type=Path)
    rewriter = parser.parse_args().rewriter.resolve()

    failed = []
    with tempfile.TemporaryDirectory() as folder:
        ordinary = rewrite(rewriter, Path(folder), unchanged)
        for name, form in FORMS.items():
            wanted = form.compared(form.of_output(ordinary))
            output = form.compared(rewrite(rewriter, Path(folder), form.of_files))
            if output != wanted:
                failed.append(name)
                old, new = (repr(text).split(";") for text in (wanted, output))
                print(name, *difflib.unified_diff(old, new, n=0, lineterm=""), sep="\n")
    if failed:
        sys.exit(f"these forms give another output: {', '.join(failed)}")


if __name__ == "__main__":
    main()
