"""The wrap-around cover: back, spine and front on one sheet with bleed, decorated with the book's own puzzles."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bookgen.core.drawing import CENTRE, Path, Point, Text, circle, rectangle, rounded
from bookgen.core.levels import Level
from bookgen.core.page import INCH, Ink, Mark, Page, Picture
from bookgen.layout.engine.blocks import Block, DoesNotFit, space, stack
from bookgen.layout.engine.exhibit import Exhibit, Figure, picture
from bookgen.layout.engine.labels import STARS_WIDE, stars
from bookgen.layout.engine.text import display, one_line, paragraphs
from bookgen.press.paper import Paper
from bookgen.press.printers import BARCODE, BARCODE_INSET, BLEED, SMALLEST_TYPE
from bookgen.theme.palette import BLACK, GOLD, WHITE, Rgb, lettering, mix, tinted
from bookgen.theme.theme import Setting

_BLEED = BLEED * INCH


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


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
    samples: Sequence[Figure]  # three for the front and one for the back
    colour: Rgb
    art: bytes | None = None  # a JPEG for the front, in the shape of `art_box`


@dataclass(frozen=True)
class Sheet:
    trim: Paper
    spine: float
    spine_text: float  # how much of the spine's width text may take; 0 for a book too thin for any

    @property
    def width(self) -> float:
        return 2 * (self.trim.width + _BLEED) + self.spine

    @property
    def height(self) -> float:
        return self.trim.height + 2 * _BLEED

    @property
    def back(self) -> Box:
        return Box(_BLEED, _BLEED, *self.trim)

    @property
    def front(self) -> Box:
        return Box(_BLEED + self.trim.width + self.spine, _BLEED, *self.trim)

    @property
    def art_box(self) -> Box:
        return Box(self.front.x, 0, self.trim.width + _BLEED, self.height)

    @property
    def barcode(self) -> Box:
        width, height, inset = BARCODE[0] * INCH, BARCODE[1] * INCH, BARCODE_INSET * INCH
        return Box(_BLEED + self.trim.width - inset - width, self.height - _BLEED - inset - height, width, height)

    @property
    def spine_type(self) -> float:
        """The size of the spine's text, or 0 if even the smallest type would not fit."""
        size = min(self.spine_text / 1.05, 22)
        return size if size >= SMALLEST_TYPE else 0

    @property
    def safe(self) -> float:
        """How far text keeps from the trim and the spine."""
        return max(0.5 * INCH, self.trim.width * 0.08)


def cover_page(setting: Setting, sheet: Sheet, jacket: Jacket) -> Page:
    ground = Path(Ink(fill=jacket.colour), [rectangle(0, 0, sheet.width, sheet.height)])
    marks = [ground, *_back(setting, sheet, jacket), *_front(setting, sheet, jacket), *_spine(setting, sheet, jacket)]
    return Page(sheet.width, sheet.height, marks)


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


def _card(
    figure: Figure, middle: Point, side: float, degrees: float, colour: Rgb, paper: Rgb = WHITE
) -> Iterator[Mark]:
    """A puzzle on a card that lies askew and casts a shadow."""
    inner, shape = side * 0.88, figure.footprint
    exhibit = Exhibit(figure, prose_size="small")
    if len(shape.prose) > 1 and (cell := exhibit.cell(inner, inner)) > 9:  # the words are the puzzle
        block = exhibit.block(inner, cell)
    else:
        block = picture(figure, inner, inner / (max(shape.width, shape.height) + 0.2))
    left, top = middle[0] - side / 2, middle[1] - side / 2
    shadow = Path(
        Ink(fill=mix(colour, BLACK, 0.35)), [rounded(left + side * 0.012, top + side * 0.02, side, side, side * 0.04)]
    )
    card = Path(Ink(fill=paper), [rounded(left, top, side, side, side * 0.04)])
    drawing = tinted(block.paint(middle[0] - inner / 2, middle[1] - block.height / 2), mix(colour, BLACK, 0.55), paper)
    return _turned([shadow, card, *drawing], middle, degrees)


def _front(setting: Setting, sheet: Sheet, jacket: Jacket) -> Iterator[Mark]:
    box, (main, accent) = sheet.front, lettering(jacket.colour)
    left, width, unit = box.x + sheet.safe, box.width - 2 * sheet.safe, min(box.width, box.height * 0.72)
    title = _headline(setting, jacket.title, width, unit * 0.17, box.height * 0.22)
    subtitle = display(setting, jacket.subtitle, width, unit * 0.042, align=CENTRE)
    author = display(setting, jacket.author, width, unit * 0.048, align=CENTRE, most=1)
    top = box.y + max(sheet.safe, box.height * 0.06)
    head, foot = top + title.height + subtitle.height + unit * 0.05, box.y + box.height - sheet.safe - author.height
    if jacket.art:
        yield Picture(*sheet.art_box, jacket.art)
        bands = [rectangle(box.x, top - unit * 0.03, sheet.art_box.width, head - top + unit * 0.03)]
        bands += [rectangle(box.x, foot - unit * 0.02, sheet.art_box.width, author.height + unit * 0.04)] * bool(
            jacket.author
        )
        yield Path(Ink(fill=jacket.colour), bands)
    else:
        yield from _fan(setting, jacket, Box(left, head, width, foot - head - unit * 0.03), unit)
    yield from tinted(title.paint(left, top), main)
    yield from tinted(subtitle.paint(left, top + title.height + unit * 0.01), accent)
    yield from tinted(author.paint(left, foot), main)


def _headline(setting: Setting, text: str, width: float, size: float, height: float) -> Block:
    block = display(setting, text, width, size, align=CENTRE, most=4)
    return block if block.height <= height or size < 12 else _headline(setting, text, width, size * 0.94, height)


def _fan(setting: Setting, jacket: Jacket, box: Box, unit: float) -> Iterator[Mark]:
    """Three puzzles, a badge with their number, and perhaps a ribbon."""
    side, (x, y) = min(box.width * 0.76, box.height * 0.8), (box.x + box.width / 2, box.y + box.height / 2)
    behind = mix(jacket.colour, WHITE, 0.72)
    for figure, lean in zip(jacket.samples[1:3], (-1, 1), strict=False):
        middle = x + lean * (box.width / 2 - side * 0.42), y + lean * side * -0.16
        yield from _card(figure, middle, side * 0.8, lean * 9, jacket.colour, behind)
    yield from _card(jacket.samples[0], (x, y), side, -3, jacket.colour)
    radius, dark = unit * 0.105, mix(jacket.colour, BLACK, 0.7)
    x, y = min(x + side * 0.5, box.x + box.width - radius * 0.9), min(y + side * 0.48, box.y + box.height - radius)
    yield Path(Ink(fill=GOLD, stroke=WHITE, line=radius * 0.06), [circle((x, y), radius)])
    for text, down, size in zip(jacket.badge, (-0.16, 0.42), (0.72, 0.3), strict=True):
        fitted = min(radius * size, radius * 1.45 / (setting.width(text, 1, "given") or 1))
        yield Text(Ink(fill=dark, bold=True), text, x, y + radius * down, fitted, CENTRE)
    if jacket.ribbon:
        size = unit * 0.04
        wide = setting.width(jacket.ribbon, size, "given") + size * 1.6
        yield Path(Ink(fill=GOLD), [rounded(box.x, y + radius * 0.9 - size * 2, wide, size * 2, size * 0.4)])
        yield Text(Ink(fill=dark, bold=True), jacket.ribbon, box.x + wide / 2, y + radius * 0.9 - size, size, CENTRE)


def _back(setting: Setting, sheet: Sheet, jacket: Jacket) -> Iterator[Mark]:
    box, (main, accent) = sheet.back, lettering(jacket.colour)
    left, width, top = box.x + sheet.safe, box.width - 2 * sheet.safe, box.y + max(sheet.safe, box.height * 0.08)
    bottom, size = sheet.barcode.y - 0.3 * INCH, box.width * 0.031
    title = stack([display(setting, jacket.title, width, size * 1.9), space(size)])
    while (blurb := stack(paragraphs(setting, jacket.blurb, width, size))).height > bottom - top - title.height:
        size *= 0.95
        if size < SMALLEST_TYPE:
            raise DoesNotFit("the back-cover text is too long for the cover. Shorten it.")
    yield from tinted(title.paint(left, top), accent)
    yield from tinted(blurb.paint(left, top + title.height), main)
    top += title.height + blurb.height + size
    side = min(width * 0.52, (bottom - top) * 0.9)
    if side > 1.7 * INCH:
        middle = (top + bottom) / 2
        yield from _card(jacket.samples[-1], (left + width - side * 0.53, middle), side, 3, jacket.colour)
        pitch = min(size * 3.4, side / 4)
        for at, (level, text) in enumerate(jacket.levels):
            y = middle + pitch * (at - (len(jacket.levels) - 1) / 2)
            yield from tinted(stars(setting, level, left, y, size), accent)
            room = width - side * 1.1 - size * (STARS_WIDE + 0.6)
            fitted = min(size, room / setting.width(text, 1, "given"))
            yield Text(Ink(fill=main, bold=True), text, left + size * (STARS_WIDE + 0.6), y, fitted, 0)
    yield Path(Ink(fill=WHITE), [rectangle(*sheet.barcode)])


def _spine(setting: Setting, sheet: Sheet, jacket: Jacket) -> Iterator[Mark]:
    """The title and author, reading downwards."""
    if not sheet.spine_type:
        return
    length, (main, accent) = sheet.trim.height - 2 * sheet.safe, lettering(jacket.colour)
    needed = setting.width(f"{jacket.title}      {jacket.author}".replace("\n", " "), 1, "given")
    accented = 1 if f"{jacket.title}{jacket.author}".isascii() else 1.3  # an É is taller than an E
    size = max(SMALLEST_TYPE, min(sheet.spine_type / accented, length / needed))
    x = sheet.width / 2 + size * 0.1  # so that capitals and descenders together are centred
    author = one_line(setting, jacket.author, length * 0.4, size)
    title = one_line(setting, jacket.title, length - setting.width(author + "    ", size), size, "given")
    yield Text(Ink(fill=main, bold=True), title, x, _BLEED + sheet.safe, size, 0, angle=90)
    if author:
        yield Text(Ink(fill=accent), author, x, _BLEED + sheet.safe + length, size, 1, angle=90)
