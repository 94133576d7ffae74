"""The table of contents."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bookgen.core.drawing import RIGHT
from bookgen.core.levels import Level
from bookgen.core.page import Link, Mark
from bookgen.layout.engine.blocks import Block, flow, row, space, stack
from bookgen.layout.engine.frame import Frame
from bookgen.layout.engine.labels import STARS_WIDE, stars
from bookgen.layout.engine.text import heading, lines, one_line
from bookgen.theme.theme import MUTED, STRONG

_RUN = 13  # lines of puzzles' titles


class Listing(NamedTuple):
    """One line of the contents."""

    title: str
    detail: str = ""
    level: Level | None = None
    page: int = 0
    puzzles: tuple["Listing", ...] = ()  # each with its number as the detail


def contents_pages(frame: Frame, listings: Sequence[Listing]) -> list[Block]:
    top = heading(frame.theme, frame.theme.words("book.contents"), frame.width)
    size = frame.theme.type.label * 1.1
    widest = max((frame.theme.width(line.title, size, STRONG) + size for line in listings if line.level), default=0)
    blocks = [top]
    for listing in listings:
        first, *rest = list(_puzzle_rows(frame, listing.puzzles)) or [space(0)]
        blocks += [stack([_listing(frame, listing, widest), first]), *rest]
    return flow(blocks, frame.height)


def _puzzle_rows(frame: Frame, puzzles: Sequence[Listing]) -> Iterator[Block]:
    """In columns that read downwards, in runs short enough to leave little of a page empty."""
    size = frame.theme.type.small
    count = max(1, min(3, int(frame.width / (16 * size))))
    pitch = (frame.width + 3 * size) / count
    together = count * _RUN if count > 1 else 1
    for start in range(0, len(puzzles), together):
        run = [_puzzle_line(frame, each, pitch - 3 * size, size) for each in puzzles[start : start + together]]
        rows = math.ceil(len(run) / count)
        columns = [(at // rows * pitch, stack(run[at : at + rows])) for at in range(0, len(run), rows)]
        yield stack([space(size * 0.5 if count > 1 or not start else 0), row(columns)])


def _puzzle_line(frame: Frame, puzzle: Listing, width: float, size: float) -> Block:
    theme, height = frame.theme, size * 1.4
    left, right = theme.width(puzzle.detail.zfill(2), size) + size * 0.5, theme.width("000", size) + size * 0.3
    title = one_line(theme, puzzle.title, width - left - right, size)

    def paint(x: float, y: float) -> Iterator[Mark]:
        yield theme.text(puzzle.detail, x + left - size * 0.5, y + height / 2, size, MUTED, RIGHT)
        yield theme.text(title, x + left, y + height / 2, size)
        yield theme.text(str(puzzle.page), x + width, y + height / 2, size, align=RIGHT)
        yield Link(x, y, width, height, puzzle.page)

    return Block(height, paint)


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
