"""Booklets: two pages to a side, in the order that reads right once the stack is folded."""

import math
from collections.abc import Iterator

from bookgen.core.page import INCH, Link, Page
from bookgen.layout.documents.interior import Interior
from bookgen.press.paper import Paper

_OFFICE = 8 * INCH  # paper at least this wide is what goes in the printer


def folded(paper: Paper) -> Paper:
    """The size of a booklet's page. Office paper is folded in half; smaller paper is the page's own size."""
    return Paper(max(paper) / 2, min(paper)) if min(paper) >= _OFFICE else paper


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side of each sheet, with the count padded to a multiple of four."""
    last = 4 * math.ceil(pages / 4)
    return [(last + 1 - page, page) if page % 2 else (page, last + 1 - page) for page in range(1, last // 2 + 1)]


def imposed(interior: Interior) -> Iterator[Page]:
    frame, leaves = interior.frame, interior.leaves
    for side in sides(len(leaves)):
        halves = [
            frame.page(leaves[number - 1], number, offset)
            for number, offset in zip(side, (0, frame.paper.width), strict=True)
            if number <= len(leaves)
        ]
        marks = [mark for half in halves for mark in half.marks if not isinstance(mark, Link)]
        yield Page(2 * frame.paper.width, frame.paper.height, marks)
