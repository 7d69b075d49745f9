"""Reads the manual's Markdown: its code blocks, links and headings."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r"^(?:<!-- (.*) -->\n)? *```(.*)\n((?:.*\n)*?) *```$", re.MULTILINE)


@dataclass
class Block:
    page: Path
    line: int  # of its first line of code
    note: str  # the HTML comment on the line above it, if any
    language: str
    code: str

    @property
    def place(self):
        return f"{self.page.relative_to(ROOT)}:{self.line}"

    def located(self):
        """The code, such that a compiler's errors point at the page."""
        return f'#line {self.line} "{self.page.relative_to(ROOT)}"\n{self.code}'


def line_at(text, offset):
    return text.count("\n", 0, offset) + 1


def blocks_of(page):
    text = page.read_text(encoding="utf-8")
    return [Block(page, line_at(text, m.start(3)), m[1] or "", m[2], m[3]) for m in FENCE.finditer(text)]


def prose_of(page):
    """The page with its code blocks blanked, and its line numbers kept."""
    return FENCE.sub(lambda m: "\n" * m[0].count("\n"), page.read_text(encoding="utf-8"))


def links_of(page):
    text = re.sub(r"`[^`\n]*`", "", prose_of(page))
    return [(line_at(text, m.start()), m[1]) for m in re.finditer(r"\]\(([^)\s]+)\)", text)]


def anchors_of(page):
    """The anchors that GitHub gives to the headings."""
    anchors = []
    for heading in re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE):
        anchors.append(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-"))
    return {f"{a}-{anchors[:i].count(a)}" if a in anchors[:i] else a for i, a in enumerate(anchors)}
