"""The frame of a page: mirrored margins, the text block, and the foot with the page number."""

from collections.abc import Iterator
from dataclasses import dataclass

from bookgen.core.drawing import LEFT, RIGHT
from bookgen.core.page import INCH, Mark, Page
from bookgen.layout.engine.blocks import Block, DoesNotFit
from bookgen.layout.engine.text import one_line
from bookgen.press.paper import Paper
from bookgen.press.printers import Printer
from bookgen.theme.theme import MUTED, STRONG, Theme

_OVERHANG = 2.5  # points: the tail of a J may reach outside the text block


@dataclass(frozen=True)
class Leaf:
    """One page's content, before it is painted."""

    role: str  # what type of page it is
    body: Block | None = None  # None for a blank page
    foot: str | None = None  # the running title; None for a page with no number
    bookmark: str = ""


@dataclass(frozen=True)
class Frame:
    theme: Theme
    paper: Paper
    margin: float
    inside: float

    @property
    def width(self) -> float:
        return self.paper.width - self.margin - self.inside

    @property
    def height(self) -> float:
        return self.paper.height - 2 * self.margin - self.theme.type.small * 1.3 - 14

    def page(self, leaf: Leaf, number: int, offset: float = 0) -> Page:
        left = offset + (self.inside if number % 2 else self.margin)
        marks = list(leaf.body.paint(left, self.margin)) if leaf.body else []
        if leaf.foot is not None:
            marks += self._foot(leaf.foot, number, left)
        return Page(*self.paper, marks, leaf.bookmark)

    def _foot(self, title: str, number: int, left: float) -> Iterator[Mark]:
        theme, size = self.theme, self.theme.type.small
        y = self.paper.height - self.margin - size * 0.65
        x, align, inwards = (left + self.width, RIGHT, -1) if number % 2 else (left, LEFT, 1)
        yield theme.text(str(number), x, y, size, STRONG, align)
        indent = theme.width(str(number), size, STRONG) + size
        if title:
            yield theme.text(
                one_line(theme, title, self.width - indent, size), x + inwards * indent, y, size, MUTED, align
            )


def frame_for(theme: Theme, paper: Paper, printer: Printer, pages: int = 0) -> Frame:
    """The template's margins, eased for a small page, and widened to the printer's minimums for so many pages."""
    wanted = theme.template.page
    ease = min(1, max(min(paper) / (8 * INCH), 0.6))
    margin = max(wanted.margin * INCH * ease, printer.margin * INCH + _OVERHANG)
    inside = max(margin + wanted.gutter * INCH * ease, printer.inside_margin(pages) * INCH + _OVERHANG)
    frame = Frame(theme, paper, margin, inside)
    if min(frame.width, frame.height) < 8 * theme.type.body:
        raise DoesNotFit(f"the template's margins and type leave no room on {paper}. Use a larger `paper`.")
    return frame
