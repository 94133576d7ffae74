"""The table of contents."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bookgen.core.drawing import RIGHT
from bookgen.core.levels import Level
from bookgen.core.page import Link, Mark
from bookgen.layout.engine.blocks import Block, flow, stack
from bookgen.layout.engine.frame import Frame
from bookgen.layout.engine.labels import STARS_WIDE, stars
from bookgen.layout.engine.text import heading, lines
from bookgen.theme.theme import MUTED, STRONG


class Listing(NamedTuple):
    """One line of the contents."""

    title: str
    detail: str = ""
    level: Level | None = None
    page: int = 0


def contents_pages(frame: Frame, listings: Sequence[Listing]) -> list[Block]:
    top = heading(frame.theme, frame.theme.words("book.contents"), frame.width)
    size = frame.theme.type.label * 1.1
    widest = max((frame.theme.width(line.title, size, STRONG) + size for line in listings if line.level), default=0)
    return flow([top, *(_listing(frame, listing, widest) for listing in listings)], frame.height)


def _listing(frame: Frame, listing: Listing, widest: float) -> Block:
    """Levels show their stars only if the `widest` title with one leaves room, so that all do or none."""
    theme, width = frame.theme, frame.width
    size, small = theme.type.label * 1.1, theme.type.small
    number_width = theme.width("0000", size)
    title = stack(lines(theme, listing.title, width - number_width, size, STRONG, leading=1.3))
    detail_x, pad = width * 0.58, size * 0.75
    stars_x = detail_x - size * (STARS_WIDE + 1.5)
    title_width = theme.width(listing.title, size, STRONG) + size
    has_room = title_width < detail_x and detail_x + theme.width(listing.detail, small) < width - number_width

    def paint(x: float, y: float) -> Iterator[Mark]:
        middle = y + pad + size * 0.65
        yield from title.paint(x, y + pad)
        if listing.level and has_room and widest < stars_x:
            yield from stars(theme, listing.level, x + stars_x, middle, size * 0.8)
        if listing.detail and has_room:
            yield theme.text(listing.detail, x + detail_x, middle, small, MUTED)
        yield theme.text(str(listing.page), x + width, middle, size, align=RIGHT)
        yield theme.rule(x, y + title.height + 2 * pad - 0.5, width, style="grid")
        yield Link(x, y, width, title.height + 2 * pad, listing.page)

    return Block(title.height + 2 * pad, paint)
