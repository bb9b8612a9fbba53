"""Reads the code blocks, links and headings of a page of the manual."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

FENCED = re.compile(
    r"(?:^ *<!-- (?P<marker>[a-z ]+): (?P<argument>.*) -->\n+)?"
    r"^ *```(?P<language>\S*).*\n(?P<text>(?:.*\n)*?) *```$",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Block:
    """A fenced block, and the `<!-- marker: argument -->` before it, if any."""

    line: int
    language: str
    text: str
    marker: str
    argument: str


class Page:
    """One Markdown file."""

    def __init__(self, path: Path) -> None:
        """Read the file."""
        self.path = path
        text = path.read_text(encoding="utf-8")
        self.prose = FENCED.sub("", text)
        self.blocks = [
            Block(
                text.count("\n", 0, found.start("text")),
                found["language"],
                textwrap.dedent(found["text"]),
                found["marker"] or "",
                found["argument"] or "",
            )
            for found in FENCED.finditer(text)
        ]

    def links(self) -> list[tuple[Path, str]]:
        """Give the file and the anchor of each link within the project."""
        targets = re.findall(r"\]\(([^):#]*)#?([^):]*)\)", re.sub(r"`[^`\n]*`", "", self.prose))
        return [
            ((self.path.parent / file).resolve() if file else self.path, anchor)
            for file, anchor in targets
        ]

    def anchors(self) -> set[str]:
        """Give the names that GitHub makes of the headings."""
        headings = re.findall(r"^#+ (.*)$", self.prose, re.MULTILINE)
        return {re.sub(r"[^\w\- ]", "", each).lower().replace(" ", "-") for each in headings}
