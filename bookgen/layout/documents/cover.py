"""The wrap-around cover: back, spine and front on one sheet with bleed, decorated with the book's own puzzles."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from bookgen.core.drawing import CENTRE, RIGHT, Box, Path, Point, Text
from bookgen.core.levels import Level
from bookgen.core.page import INCH, Colour, Ink, Mark, Page, Picture
from bookgen.core.shapes import circle, rectangle, rounded
from bookgen.layout.engine.blocks import Block, DoesNotFit, space, stack
from bookgen.layout.engine.exhibit import Exhibit
from bookgen.layout.engine.figure import Figure, picture
from bookgen.layout.engine.labels import STARS_WIDE, stars
from bookgen.layout.engine.text import display, one_line, paragraphs
from bookgen.press.printers import SMALLEST_TYPE
from bookgen.press.wrap import Wrap
from bookgen.theme.palette import BLACK, GOLD, WHITE, lettering, mix
from bookgen.theme.theme import HEADING, STRONG, Theme


@dataclass(frozen=True)
class Jacket:
    """What a cover says and shows."""

    title: str
    subtitle: str
    author: str
    blurb: str
    badge: tuple[str, str]  # a number, and the word under it
    ribbon: str
    levels: Sequence[tuple[Level, str]]
    samples: Sequence[Sequence[Figure]]  # three for the front and one for the back, each with its smaller understudies
    colour: Colour
    art: bytes | None = None  # a JPEG for the front, in the shape of `art_box`


def cover_page(theme: Theme, wrap: Wrap, jacket: Jacket) -> Page:
    ground = Path(Ink(fill=jacket.colour), [rectangle(0, 0, wrap.width, wrap.height)])
    marks = [ground, *_back(theme, wrap, jacket), *_front(theme, wrap, jacket), *_spine(theme, wrap, jacket)]
    return Page(wrap.width, wrap.height, marks)


def _letterings(theme: Theme, jacket: Jacket) -> tuple[Theme, Theme]:
    """The theme in the main and in the accent colour of text on this cover."""
    main, accent = lettering(jacket.colour)
    return theme.in_colours(main), theme.in_colours(accent)


def _turned(marks: Iterable[Mark], about: Point, degrees: float) -> Iterator[Mark]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def turn(point: Point) -> Point:
        x, y = point[0] - about[0], point[1] - about[1]
        return about[0] + x * cos - y * sin, about[1] + x * sin + y * cos

    for mark in marks:
        if isinstance(mark, Path):
            yield Path(mark.style, [contour.mapped(turn) for contour in mark.contours])
        elif isinstance(mark, Text):
            x, y = turn((mark.x, mark.y))
            yield replace(mark, x=x, y=y, angle=degrees)


def _face(sample: Sequence[Figure], side: float) -> Block | None:
    """The first of a sample's figures that a square of `side` holds with no type too small for a printer."""
    for figure in sample:
        shape, exhibit = figure.footprint, Exhibit(figure, figure.theme.type.small)
        least = SMALLEST_TYPE / shape.smallest_text
        if shape.lists and (cell := exhibit.cell(side, side)) > max(9, least):  # its words are part of the puzzle
            return exhibit.block(side, cell)
        if (cell := shape.cell_within(side, side)) >= least:
            return picture(figure, side, cell)
    return None


def _card(
    sample: Sequence[Figure], middle: Point, side: float, degrees: float, colour: Colour, paper: Colour = WHITE
) -> Iterable[Mark]:
    """A puzzle on a card that lies askew and casts a shadow."""
    inner, ink = side * 0.88, mix(colour, BLACK, 0.55)
    block = _face([replace(figure, theme=figure.theme.in_colours(ink, paper)) for figure in sample], inner)
    if not block:
        return ()
    left, top = middle[0] - side / 2, middle[1] - side / 2
    shadow = Path(
        Ink(fill=mix(colour, BLACK, 0.35)), [rounded(left + side * 0.012, top + side * 0.02, side, side, side * 0.04)]
    )
    card = Path(Ink(fill=paper), [rounded(left, top, side, side, side * 0.04)])
    drawing = block.paint(middle[0] - inner / 2, middle[1] - block.height / 2)
    return _turned([shadow, card, *drawing], middle, degrees)


def _front(theme: Theme, wrap: Wrap, jacket: Jacket) -> Iterator[Mark]:
    box, (main, accent) = wrap.front, _letterings(theme, jacket)
    left, width, unit = box.x + wrap.safe, box.width - 2 * wrap.safe, min(box.width, box.height * 0.72)
    title = _headline(main, jacket.title, width, unit * 0.17, box.height * 0.22)
    subtitle = display(accent, jacket.subtitle, width, unit * 0.042, align=CENTRE)
    author = display(main, jacket.author, width, unit * 0.048, align=CENTRE, most=1)
    top = box.y + max(wrap.safe, box.height * 0.06)
    head, foot = top + title.height + subtitle.height + unit * 0.05, box.y + box.height - wrap.safe - author.height
    if jacket.art:
        yield Picture(*wrap.art_box, jacket.art)
        bands = [rectangle(box.x, top - unit * 0.03, wrap.art_box.width, head - top + unit * 0.03)]
        if jacket.author:
            bands.append(rectangle(box.x, foot - unit * 0.02, wrap.art_box.width, author.height + unit * 0.04))
        yield Path(Ink(fill=jacket.colour), bands)
    else:
        yield from _fan(theme, jacket, Box(left, head, width, foot - head - unit * 0.03), unit)
    yield from title.paint(left, top)
    yield from subtitle.paint(left, top + title.height + unit * 0.01)
    yield from author.paint(left, foot)


def _headline(theme: Theme, text: str, width: float, size: float, height: float) -> Block:
    block = display(theme, text, width, size, align=CENTRE, most=4)
    return block if block.height <= height or size < 12 else _headline(theme, text, width, size * 0.94, height)


def _fan(theme: Theme, jacket: Jacket, box: Box, unit: float) -> Iterator[Mark]:
    """Three puzzles, a badge with their number, and perhaps a ribbon."""
    side, (x, y) = min(box.width * 0.76, box.height * 0.8), (box.x + box.width / 2, box.y + box.height / 2)
    behind = mix(jacket.colour, WHITE, 0.72)
    for sample, lean in zip(jacket.samples[1:3], (-1, 1), strict=False):
        middle = x + lean * (box.width / 2 - side * 0.42), y + lean * side * -0.16
        yield from _card(sample, middle, side * 0.8, lean * 9, jacket.colour, behind)
    yield from _card(jacket.samples[0], (x, y), side, -3, jacket.colour)
    radius, dark = unit * 0.105, theme.in_colours(mix(jacket.colour, BLACK, 0.7))
    x, y = min(x + side * 0.5, box.x + box.width - radius * 0.9), min(y + side * 0.48, box.y + box.height - radius)
    yield Path(Ink(fill=GOLD, stroke=WHITE, line=radius * 0.06), [circle((x, y), radius)])
    for text, down, size in zip(jacket.badge, (-0.16, 0.42), (0.72, 0.3), strict=True):
        fitted = min(radius * size, theme.largest_to_fit(text, radius * 1.45, HEADING))
        yield dark.text(text, x, y + radius * down, max(fitted, SMALLEST_TYPE), HEADING, CENTRE)
    if jacket.ribbon:
        size = max(unit * 0.04, SMALLEST_TYPE)
        wide = theme.width(jacket.ribbon, size, HEADING) + size * 1.6
        yield Path(Ink(fill=GOLD), [rounded(box.x, y + radius * 0.9 - size * 2, wide, size * 2, size * 0.4)])
        yield dark.text(jacket.ribbon, box.x + wide / 2, y + radius * 0.9 - size, size, HEADING, CENTRE)


def _back(theme: Theme, wrap: Wrap, jacket: Jacket) -> Iterator[Mark]:
    box, (main, accent) = wrap.back, _letterings(theme, jacket)
    left, width, top = box.x + wrap.safe, box.width - 2 * wrap.safe, box.y + max(wrap.safe, box.height * 0.08)
    bottom, size = wrap.barcode.y - 0.3 * INCH, max(box.width * 0.031, SMALLEST_TYPE)
    title = stack([display(accent, jacket.title, width, size * 1.9), space(size)])
    while (blurb := stack(paragraphs(main, jacket.blurb, width, size))).height > bottom - top - title.height:
        size *= 0.95
        if size < SMALLEST_TYPE:
            raise DoesNotFit("the back-cover text is too long for the cover. Shorten it.", field="back_cover")
    yield from title.paint(left, top)
    yield from blurb.paint(left, top + title.height)
    top += title.height + blurb.height + size
    side = min(width * 0.52, (bottom - top) * 0.9)
    if side > 1.7 * INCH:
        middle = (top + bottom) / 2
        yield from _card(jacket.samples[-1], (left + width - side * 0.53, middle), side, 3, jacket.colour)
        pitch = min(size * 3.4, side / 4)
        for at, (level, text) in enumerate(jacket.levels):
            y = middle + pitch * (at - (len(jacket.levels) - 1) / 2)
            yield from stars(accent, level, left, y, size)
            room = width - side * 1.1 - size * (STARS_WIDE + 0.6)
            fitted = max(SMALLEST_TYPE, min(size, theme.largest_to_fit(text, room, STRONG)))
            yield main.text(text, left + size * (STARS_WIDE + 0.6), y, fitted, STRONG)
    yield Path(Ink(fill=WHITE), [rectangle(*wrap.barcode)])


def _spine(theme: Theme, wrap: Wrap, jacket: Jacket) -> Iterator[Mark]:
    """The title and author, reading downwards."""
    if not wrap.spine_type:
        return
    length, (main, accent) = wrap.trim.height - 2 * wrap.safe, _letterings(theme, jacket)
    needed = theme.width(f"{jacket.title}      {jacket.author}".replace("\n", " "), 1, HEADING)
    accented = 1 if f"{jacket.title}{jacket.author}".isascii() else 1.3  # an É is taller than an E
    size = max(SMALLEST_TYPE, min(wrap.spine_type / accented, length / needed))
    x = wrap.width / 2 + size * 0.1  # so that capitals and descenders together are centred
    author = one_line(theme, jacket.author, length * 0.4, size)
    title = one_line(theme, jacket.title, length - theme.width(author + "    ", size), size, HEADING)
    yield replace(main.text(title, x, wrap.back.y + wrap.safe, size, HEADING), angle=90)
    if author:
        yield replace(accent.text(author, x, wrap.back.y + wrap.safe + length, size, align=RIGHT), angle=90)
