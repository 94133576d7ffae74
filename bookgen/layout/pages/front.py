"""Front matter: the title page, the copyright page and the contents."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bookgen.core.drawing import CENTRE, RIGHT
from bookgen.core.errors import located
from bookgen.core.levels import Level
from bookgen.core.page import Link, Mark
from bookgen.layout.engine.blocks import Block, flow, row, space, stack, within
from bookgen.layout.engine.exhibit import Figure, picture
from bookgen.layout.engine.frame import Frame
from bookgen.layout.engine.labels import STARS_WIDE, stars
from bookgen.layout.engine.text import display, heading, lines, paragraphs, rule
from bookgen.layout.manuscript import Manuscript


def title_page(frame: Frame, manuscript: Manuscript) -> Block:
    setting, width = frame.setting, frame.width
    size = min(setting.size("title"), width / 8, frame.height / 11)
    lesser = max(size * 0.34, setting.size("body"))
    head = stack([
        display(setting, manuscript.title, width, size, align=CENTRE, most=3),
        space(size * 0.3),
        rule(setting, width, 3, length=size * 1.4, align=CENTRE),
        space(size * 0.4),
        display(setting, manuscript.subtitle, width, lesser, "answer", CENTRE, most=3),
    ])  # fmt: skip
    author = display(setting, manuscript.author, width, lesser, align=CENTRE)
    room = frame.height - head.height - author.height
    emblems = _emblems(manuscript.emblems, width, room * 0.52)
    spare = max(0, room - emblems.height)
    page = stack(
        [
            space(spare * (0.3 if manuscript.author else 0.38)),
            head,
            space(spare * 0.2),
            emblems,
            space(spare * 0.3),
            author,
        ]
    )
    with located("the title page"):
        return within(page, frame.height, above=0)


def _emblems(figures: Sequence[Figure], width: float, height: float) -> Block:
    """As many small drawings as can be shown without their type getting too small."""
    for count in (n for n in (6, 4, 3, 2, 1) if n <= len(figures)):
        columns = 2 if count == 4 else min(count, 3)
        rows, gap = math.ceil(count / columns), 20
        side = min((width * (0.55 if count == 1 else 0.9) + gap) / columns, (height + gap) / rows) - gap
        cells = [side / (max(f.footprint.width, f.footprint.height) + 0.2) for f in figures[:count]]
        sized = list(zip(figures, cells, strict=False))
        if all(cell >= figure.cell_for_type(figure.setting.size("smallest")) for figure, cell in sized):
            pictures = [within(picture(figure, side, cell), side) for figure, cell in sized]
            left = (width - columns * (side + gap) + gap) / 2
            grid = [
                row([(left + n * (side + gap), block) for n, block in enumerate(pictures[at : at + columns])])
                for at in range(0, count, columns)
            ]
            return stack([block for line in grid for block in (space(gap), line)][1:])
    return space(0)


def copyright_pages(frame: Frame, manuscript: Manuscript) -> list[Block]:
    setting, size = frame.setting, frame.setting.size("small")
    width = min(frame.width, size * 38)
    blocks = [*lines(setting, manuscript.title, width, size, "given"), space(size * 0.6)]
    blocks += paragraphs(setting, "\n".join(manuscript.imprint), width, size)
    return [within(page, frame.height, above=1) for page in flow(blocks, frame.height)]


def dedication_page(frame: Frame, text: str) -> Block:
    block = stack(paragraphs(frame.setting, text, frame.width, frame.setting.size("body") * 1.1, CENTRE))
    with located("the dedication"):
        return within(block, frame.height, above=0.3)


def text_pages(frame: Frame, title: str, text: str) -> list[Block]:
    body = paragraphs(frame.setting, text, frame.width, frame.setting.size("body"))
    return flow([heading(frame.setting, title, frame.width), *body], frame.height)


class Listing(NamedTuple):
    """One line of the contents."""

    title: str
    detail: str = ""
    level: Level | None = None
    page: int = 0


def contents_pages(frame: Frame, listings: Sequence[Listing]) -> list[Block]:
    top = heading(frame.setting, frame.setting.words("book.contents"), frame.width)
    size = frame.setting.size("label") * 1.1
    widest = max((frame.setting.width(line.title, size, "given") + size for line in listings if line.level), default=0)
    return flow([top, *(_listing(frame, listing, widest) for listing in listings)], frame.height)


def _listing(frame: Frame, listing: Listing, widest: float) -> Block:
    """Levels show their stars only if the `widest` title with one leaves room, so that all do or none."""
    setting, width = frame.setting, frame.width
    size, small = setting.size("label") * 1.1, setting.size("small")
    number_width = setting.width("0000", size)
    title = stack(lines(setting, listing.title, width - number_width, size, "given", leading=1.3))
    detail_x, pad = width * 0.58, size * 0.75
    stars_x = detail_x - size * (STARS_WIDE + 1.5)
    title_width = setting.width(listing.title, size, "given") + size
    has_room = title_width < detail_x and detail_x + setting.width(listing.detail, small) < width - number_width

    def paint(x: float, y: float) -> Iterator[Mark]:
        middle = y + pad + size * 0.65
        yield from title.paint(x, y + pad)
        if listing.level and has_room and widest < stars_x:
            yield from stars(setting, listing.level, x + stars_x, middle, size * 0.8)
        if listing.detail and has_room:
            yield setting.text(listing.detail, x + detail_x, middle, small, "muted")
        yield setting.text(str(listing.page), x + width, middle, size, align=RIGHT)
        yield setting.rule(x, y + title.height + 2 * pad - 0.5, width, style="grid")
        yield Link(x, y, width, title.height + 2 * pad, listing.page)

    return Block(title.height + 2 * pad, paint)
