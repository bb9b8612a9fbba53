"""Uses the pages that html.test has written in the current folder."""

import json
import unittest
from pathlib import Path
from typing import ClassVar

from browser import Browser, chromium

# The lowest ratio of text to background that WCAG's level AA allows.
LEAST_CONTRAST = 4.5


def luminance(colour: str) -> float:
    """Give WCAG's relative luminance of "rgb(R, G, B)"."""
    channels = [int(each) / 255 for each in colour.removeprefix("rgb(").rstrip(")").split(",")]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


class PageTest(unittest.TestCase):
    """All the tests share one browser."""

    browser: ClassVar[Browser]

    @classmethod
    def setUpClass(cls) -> None:
        """Start it."""
        cls.browser = cls.enterClassContext(chromium())

    def tearDown(self) -> None:
        """No page has a fault in its script, or asks for another file."""
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual(len(self.browser.seen("Network.requestWillBeSent")), 1)

    def each(self, selector: str, value: str = "e.textContent") -> list[str]:
        """Give a value for each element `e` that matches."""
        matches = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return list(self.browser.evaluate(f"{matches}.map(e => {value})"))

    def tip(self) -> str:
        """Give the reason that is in sight."""
        return "".join(self.each("#tip:not([hidden])"))

    def test_reading(self) -> None:
        """The two sides line up, and pointing or keys give the reasons."""
        browser = self.browser
        browser.open(Path("outline.html"))
        self.assertEqual(self.each(".source"), Path("outline.cpp").read_text().splitlines())
        self.assertEqual(self.each("#f0-10 .output"), ["    arc::storeWeak(child->parent, this);"])
        self.assertEqual(self.each("#f0-6 .source :is(.d, del)")[0], "__weak")
        self.assertEqual(self.each("nav [title='Node::grow'] span"), ["Node::grow", "3", "0", "2"])

        browser.point_at("#f0-10 .chip")
        self.assertEqual(self.tip(), "weak store: this is stored in the weak field parent")
        self.assertEqual(self.each("b.pointed"), ["storeWeak"])
        subject = browser.evaluate("[...CSS.highlights.get('subject')].join()")
        self.assertEqual(subject, "child->parent = this")
        browser.point_at("#f0-17 b")
        self.assertIn("release: root goes out of scopeOn line 21.", self.tip())
        browser.point_at("#f0-12 .removed")
        self.assertIn("because the result takes the local's reference", self.tip())
        browser.point_at("h1")
        self.assertEqual(self.tip(), "")

        for key in "jjk":
            browser.press(key)
        self.assertIn("weak store", self.tip())
        browser.press("Escape")
        self.assertEqual(self.tip(), "")

        browser.point_at("header .removed", click=True)
        browser.point_at("#fold", click=True)
        visible = "e.checkVisibility()"
        self.assertEqual(self.each("#f0-12 .chip", visible), [False, True, False])
        self.assertEqual(self.each("#f0-1, #f0-5", visible), [False, True])

    def test_colours(self) -> None:
        """Each kind has its own colour, which can be read in both schemes."""
        self.browser.open(Path("outline.html"))
        for scheme in ("dark", "light"):
            self.browser.prefer(scheme)
            page = luminance(self.each("body", "getComputedStyle(e).backgroundColor")[0])
            self.assertEqual(page > 0.5, scheme == "light")
            kinds = self.each("header .chip:not(.implied, .removed)", "getComputedStyle(e).color")
            self.assertEqual(len(set(kinds)), 6)
            for colour in {*kinds, *self.each("code, code *", "getComputedStyle(e).color")}:
                darker, lighter = sorted((page, luminance(colour)))
                self.assertGreater((lighter + 0.05) / (darker + 0.05), LEAST_CONTRAST, colour)
        self.browser.point_at("#theme", click=True)
        page = luminance(self.each("body", "getComputedStyle(e).backgroundColor")[0])
        self.assertLess(page, 0.5)

    def test_text_stays_text(self) -> None:
        """Markup, bytes that are not UTF-8 and line breaks of any kind are only shown."""
        self.browser.open(Path("hostile.html"))
        expected = Path("hostile.txt").read_text().replace("BYTES", "\t\ufffd\u241b")
        self.assertEqual(self.each(".source"), expected.splitlines())
        self.assertEqual(self.each("title"), ['<b>&".cpp - arc-rewrite'])
        self.browser.point_at("#f0-5 .chip")
        self.assertIn('the result of find("\\"><img src=x>é") is passed to use', self.tip())
        self.assertEqual(self.each("img, script", "e.tagName"), ["SCRIPT"])

    def test_long_file(self) -> None:
        """Only the lines near the window are laid out, and the totals lead to the others."""
        self.browser.open(Path("long.html"))
        self.assertEqual(self.each(".line", "e.id")[-1], "f0-5003")
        drawn = self.each("#f0-1, #f0-1000", "e.checkVisibility({contentVisibilityAuto: true})")
        self.assertEqual(drawn, [True, False])
        self.browser.point_at("nav [title=run499]", click=True)
        self.browser.settle()
        self.assertEqual(self.each(":target .source"), ["void run499(Node* node, int count) {"])
        top = self.browser.evaluate("document.querySelector(':target').getBoundingClientRect().top")
        self.assertTrue(0 < top < 900, top)


if __name__ == "__main__":
    unittest.main()
