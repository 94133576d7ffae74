"""Plates: a title on a decorated ground, in each treatment that a template can choose.

One opens the book, and one each section. It may fill a page, or stand as a banner above rules or puzzles.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from bookgen.core.drawing import CENTRE, LEFT, Box, Path
from bookgen.core.levels import Level
from bookgen.core.page import Ink, Mark
from bookgen.core.shapes import rectangle, rounded, scalloped
from bookgen.layout.engine.blocks import Block, DoesNotFit, indented, space, stack
from bookgen.layout.engine.frame import Frame
from bookgen.layout.engine.inline import line_of
from bookgen.layout.engine.levels import level_signs
from bookgen.layout.engine.ornaments import pattern, picture_row, wreath
from bookgen.layout.engine.text import display
from bookgen.layout.pages.heads import flourish, panel_ink
from bookgen.theme.template import Plate
from bookgen.theme.theme import ASIDE, BODY, DISPLAY, HEADING, TAG, Theme


@dataclass(frozen=True)
class Inscription:
    """What a plate says and shows."""

    title: str
    size: float  # of the title, at most
    eyebrow: str = ""
    subtitle: str = ""
    level: Level | None = None
    note: str = ""
    byline: str = ""
    turn: int = 0  # which pictures it takes; also the section's number
    emblem: Callable[[float, float], Block] | None = None  # to fill a width and a height, if there is room


@dataclass(frozen=True)
class _Area:
    theme: Theme
    box: Box  # for text and pictures
    ground: Box  # which may run off the sheet
    is_page: bool

    @property
    def unit(self) -> float:
        return min(self.box.width, self.box.height * (0.8 if self.is_page else 4)) / 100


def plate_page(frame: Frame, treatment: Plate, inscription: Inscription) -> Block:
    """A whole page, with no foot and no border."""

    def paint(x: float, y: float) -> Iterator[Mark]:
        box = Box(x, y, frame.width, frame.full_height).grown(frame.padding - 1)
        return _TREATMENTS[treatment](_Area(frame.theme, box, box.grown(frame.overrun), True), inscription)

    if not _fits(frame.theme, inscription, frame.width * 0.8, frame.full_height * 0.9):
        raise DoesNotFit("the text is too long for its page. Shorten it, or use a larger `paper`.")
    return Block(frame.height, paint)


def banner(frame: Frame, treatment: Plate, inscription: Inscription, height: float) -> Block:
    """At the head of a page."""

    def paint(x: float, y: float) -> Iterator[Mark]:
        box, over = Box(x + 1, y + 1, frame.width - 2, height - 2), 0 if frame.padding else frame.overrun
        ground = Box(box.x - over, box.y - over, box.width + 2 * over, box.height + over)
        return _TREATMENTS[treatment](_Area(frame.theme, box, ground, False), inscription)

    return Block(height, paint)


def banner_height(frame: Frame, inscription: Inscription) -> float:
    """The least that it needs."""
    return _words(frame.theme, inscription, frame.width * 0.8, CENTRE, inscription.size * 0.7).height + 44


def _fits(theme: Theme, inscription: Inscription, width: float, height: float) -> bool:
    return _words(theme, inscription, width, CENTRE, theme.type.smallest).height <= height


def _words(theme: Theme, said: Inscription, width: float, align: float, size: float) -> Block:
    small, lesser = max(theme.type.smallest, min(size * 0.2, 13)), max(theme.type.smallest, min(size * 0.3, 20))
    voice = HEADING if theme.look.page_head == "centred" else DISPLAY
    blocks = [display(theme, said.eyebrow, width, small, TAG, align), space(size * 0.16)] if said.eyebrow else []
    blocks.append(display(theme, said.title, width, size, voice, align, most=4, leading=1.12))
    if said.level:
        blocks.append(line_of(level_signs(theme, said.level, lesser), width, lesser * 1.8, align))
    if said.subtitle:
        blocks += [space(size * 0.16), display(theme, said.subtitle, width, lesser, ASIDE, align, most=3, leading=1.35)]
    if said.note:
        note_size = max(theme.type.smallest, min(theme.type.body, size * 0.3))
        narrow = min(width, note_size * 27)
        note = display(theme, said.note, narrow, note_size, BODY, align, most=20, leading=1.4)
        blocks += [space(size * 0.22), indented(note, align * (width - narrow))]
    if said.byline:
        blocks += [space(size * 0.5), display(theme, said.byline, width, lesser, HEADING, align)]
    return stack(blocks)


def _lettering(theme: Theme, said: Inscription, width: float, height: float, align: float = CENTRE) -> Block:
    """As large as fits."""
    size = min(said.size, width / 3.8)
    while (block := _words(theme, said, width, align, size)).height > height and size > theme.type.smallest:
        size = max(theme.type.smallest, size * 0.93)
    return block


def _spread(box: Box, blocks: list[Block], shares: list[float]) -> Iterator[Mark]:
    """Blocks down a box, with what is spare shared out above each and below the last."""
    spare, y = max(0, box.height - stack(blocks).height), box.y
    for block, share in zip(blocks, shares, strict=False):
        y += spare * share / sum(shares)
        yield from block.paint(box.x, y)
        y += block.height


def _open(
    theme: Theme, box: Box, said: Inscription, align: float, art: Callable[[float], Block], is_page: bool
) -> Iterator[Mark]:
    """Pictures, the words, the emblem and the byline down a box, each of them only if there is room."""
    byline = display(theme, said.byline, box.width, max(theme.type.body, min(said.size * 0.3, 20)), HEADING, align)
    said = replace(said, byline="")
    words = _lettering(
        theme, said, box.width, box.height * (0.45 if is_page else 0.74 if art(box.height).height else 1), align
    )
    room = box.height - words.height - byline.height
    pictures = art(room)
    room -= pictures.height
    emblem = said.emblem(box.width, room * 0.62) if said.emblem else space(0)
    shares = [
        1,
        0.55 * bool(pictures.height),
        0.7 * bool(emblem.height),
        1.1 * bool(said.emblem),
        0.3 if said.emblem else 1.2,
    ]
    if not is_page:
        shares = [1, 0.7 * bool(pictures.height), 0, 0, 1]
    return _spread(box, [pictures, words, emblem, byline], shares)


def _plain(area: _Area, said: Inscription) -> Iterator[Mark]:
    def art(room: float) -> Block:
        return picture_row(area.theme, area.box.width, min(area.unit * 8, room * 0.6), said.turn, most=5)

    return _open(area.theme, area.box, said, CENTRE, art, area.is_page)


def _rules(area: _Area, said: Inscription) -> Iterator[Mark]:
    """Heavy rules above and below, and large pictures."""
    theme, box = area.theme, area.box
    for y, inwards in ((box.y + 3, 1), (box.bottom - 3, -1)):
        yield theme.rule(box.x, y, box.width, 6)
        yield theme.rule(box.x, y + inwards * 8, box.width, 1.5)

    def art(room: float) -> Block:
        size = min(area.unit * (14 if said.emblem else 21), room * 0.6)
        return picture_row(theme, box.width, size, said.turn, most=3) if area.is_page else space(0)

    yield from _open(theme, Box(box.x, box.y + 16, box.width, box.height - 32), said, CENTRE, art, area.is_page)


def _bar(area: _Area, said: Inscription) -> Iterator[Mark]:
    """A newspaper's masthead."""
    theme, box = area.theme, area.box
    yield theme.rule(box.x, box.y + 4, box.width, 8)
    yield theme.rule(box.x, box.bottom - 1, box.width, 1)
    inner = Box(box.x, box.y + 14, box.width, box.height - 20)
    size = min(inner.height * 0.5, box.width * 0.12)
    if area.is_page or not theme.art:
        yield from _open(
            theme,
            inner,
            said,
            LEFT,
            lambda room: picture_row(theme, box.width, min(area.unit * 8, room * 0.4), said.turn, align=LEFT),
            area.is_page,
        )
        return
    yield from _open(theme, inner._replace(width=box.width * 0.8), said, LEFT, lambda room: space(0), False)
    yield from theme.picture(theme.art.picture(said.turn), (box.right - size * 0.65, inner.middle[1]), size * 1.25)


def _block(area: _Area, said: Inscription) -> Iterator[Mark]:
    """White on a solid ground, with the section's number very large."""
    theme, box, ground = area.theme, area.box, area.ground
    colour, margin = theme.fill("badge"), min(area.unit * 7, box.height * 0.1)
    white = theme.in_colours(theme.palette.paper, colour)
    if not area.is_page:
        yield Path(Ink(colour), [rectangle(*ground)])
        yield from _open(white, box.grown(-margin), said, LEFT, lambda room: space(0), False)
        return
    foot = box.y + box.height * (0.56 if said.emblem else 0.72)
    yield Path(Ink(colour), [rectangle(ground.x, ground.y, ground.width, foot - ground.y)])
    inner = Box(box.x + margin, box.y + margin, box.width - 2 * margin, foot - box.y - 2 * margin)
    words = _lettering(
        white, replace(said, byline="", note=""), inner.width, inner.height * (0.9 if said.emblem else 0.6), LEFT
    )
    yield from words.paint(inner.x, inner.bottom - words.height)
    if not said.emblem and (size := min(area.unit * 42, inner.height - words.height)) > theme.type.heading:
        yield white.text(f"{said.turn:02}", inner.x, inner.y + size * 0.36, size, DISPLAY)
    below = Box(inner.x, foot, inner.width, box.bottom - foot)
    text = display(
        theme,
        said.byline or said.note,
        below.width,
        theme.type.body * 1.4,
        HEADING if said.byline else BODY,
        most=4,
        leading=1.4,
    )
    room = (below.height - text.height) * 0.7
    pictures = picture_row(theme, below.width, min(area.unit * 10, room * 0.6), said.turn, align=LEFT)
    yield from _spread(below, [said.emblem(below.width, room) if said.emblem else pictures, text], [1, 0.7, 0.7])


def _pattern(area: _Area, said: Inscription) -> Iterator[Mark]:
    """Like an endpaper with a bookplate on it."""
    theme, box, unit = area.theme, area.box, area.unit
    yield Path(panel_ink(theme), [rounded(*area.ground, 0 if area.ground != box else 10)])
    if not area.is_page:
        inner = Box(box.x + 20, box.y + 6, box.width - 40, box.height - 12)
        yield from _open(
            theme,
            inner,
            said,
            CENTRE,
            lambda room: picture_row(theme, inner.width, min(unit * 6.5, room * 0.5), said.turn),
            False,
        )
        return
    words = _lettering(theme, said, box.width * 0.6, box.height * 0.5)
    label = Box.about(box.middle, box.width * 0.72, min(box.height - 8, words.height + unit * 18))
    yield from pattern(theme, box.grown(-unit * 2), unit * 7.6, said.turn, [label.grown(unit * 0.5)])
    yield Path(Ink(theme.palette.paper), [rounded(*label, 6)])
    yield Path(theme.pen("rule", 0.8), [rounded(*label.grown(-6), 3)])
    yield from words.paint(box.x + box.width * 0.2, box.middle[1] - words.height / 2)


def _cloud(area: _Area, said: Inscription) -> Iterator[Mark]:
    """The words in a cloud, with large pictures above and below."""
    theme, box, unit = area.theme, area.box, area.unit
    yield Path(panel_ink(theme), [rounded(*area.ground, 0 if area.ground != box else unit * 5)])
    if not area.is_page:
        size = min(box.height * 0.62, box.width * 0.15) if theme.art else 0
        inner = Box(box.x + size * 1.4 + 8, box.y + 6, box.width - size * 2.8 - 16, box.height - 12)
        yield from _open(theme, inner, said, CENTRE, lambda room: space(0), False)
        for picture, side in zip(theme.art.some(2, said.turn) if theme.art else (), (-1, 1), strict=False):
            middle = box.middle[0] + side * (box.width / 2 - size * 0.8), box.middle[1]
            yield from theme.picture(picture, middle, size, side * 9)
        return
    words = _lettering(theme, said, box.width * 0.68, box.height * 0.4)
    cloud = Box.about(box.middle, box.width * 0.8, min(box.height - unit * 14, words.height + unit * 12))
    outline = Ink(theme.palette.paper, theme.ink("page").stroke, 3, round=True)
    yield Path(outline, [scalloped(cloud, unit * 12)])
    yield from words.paint(box.x + box.width * 0.16, box.middle[1] - words.height / 2)
    room = (box.height - cloud.height) / 2 - unit * 7
    for at, top in enumerate((box.y + unit, cloud.bottom + unit * 6)):
        pictures = picture_row(
            theme, box.width - unit * 8, min(unit * 20, room * 0.62), said.turn * 2 + at, 4, playful=True
        )
        yield from pictures.paint(box.x + unit * 4, top + (room - pictures.height) / 2)


def _frame(area: _Area, said: Inscription) -> Iterator[Mark]:
    """A double border, and a garland round the words."""
    theme, box, unit = area.theme, area.box, area.unit
    if not area.is_page:
        ornament = flourish(theme, box.width, 8)
        words = _lettering(theme, said, box.width * 0.8, box.height - 14)
        pictures = picture_row(theme, box.width, min(unit * 7, (box.height - words.height - 14) * 0.65), said.turn, 5)
        yield from _spread(box, [pictures, indented(words, box.width * 0.1), ornament], [0.4, 0.8, 0.6, 0.2])
        return
    if area.ground != box:
        yield Path(Ink(theme.fill("panel")), [rectangle(*area.ground)])
    yield Path(Ink(theme.palette.paper, theme.ink("rule").stroke, 2), [rectangle(*box)])
    yield Path(theme.pen("rule"), [rectangle(*box.grown(-5))])
    oval = Box.about(box.middle, box.width * 0.9, min(box.height * 0.9, box.width * 1.2))
    words = _lettering(theme, said, oval.width * 0.58, oval.height * 0.52)
    if words.height <= oval.height * 0.55:
        yield from wreath(theme, oval, unit * 9, said.turn)
    else:
        words = _lettering(theme, said, box.width * 0.85, box.height * 0.9)
        oval = oval._replace(width=box.width * 0.85 / 0.58)
    yield from words.paint(box.middle[0] - oval.width * 0.29, box.middle[1] - words.height / 2)


_TREATMENTS: dict[str, Callable[[_Area, Inscription], Iterator[Mark]]] = {
    "plain": _plain,
    "rules": _rules,
    "bar": _bar,
    "block": _block,
    "pattern": _pattern,
    "cloud": _cloud,
    "frame": _frame,
}
