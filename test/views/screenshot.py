#!/usr/bin/env python3
"""Makes docs/html-view.png: screenshot.py REWRITER."""

import subprocess
import sys
import tempfile
from pathlib import Path

from browser import chromium

HERE = Path(__file__).resolve().parent

with tempfile.TemporaryDirectory() as folder, chromium() as browser:
    page = Path(folder) / "page.html"
    command = [str(Path(sys.argv[1]).resolve()), "outline.cpp", "--html", "-o", str(page)]
    subprocess.run(command, cwd=HERE / "Inputs", check=True)
    browser.prefer("light")
    browser.open(page, width=1500, height=670)
    browser.point_at("#f0-19 .chip.retain")
    (HERE.parents[1] / "docs" / "html-view.png").write_bytes(browser.screenshot())
