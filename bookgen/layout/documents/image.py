"""One puzzle alone on a page, for export as an image: plain, or as a square card to share."""

import math
from dataclasses import replace

from bookgen.core.drawing import CENTRE, RIGHT, Path
from bookgen.core.levels import Level
from bookgen.core.page import INCH, Ink, Mark, Page
from bookgen.core.shapes import rectangle, rounded
from bookgen.layout.engine.blocks import DoesNotFit, space, stack
from bookgen.layout.engine.exhibit import Exhibit
from bookgen.layout.engine.figure import Figure
from bookgen.layout.engine.labels import STARS_WIDE, stars
from bookgen.layout.engine.text import display
from bookgen.theme.palette import GOLD, PETROL, WHITE
from bookgen.theme.theme import BODY, STRONG

WIDTH = 5 * INCH
_MARGIN = 14
_PICTURE_SHARE = 0.6  # of a card's height, that words and clues leave to their grid if they can
_SMALLEST = 4.5  # points, on a card five inches wide: 19 pixels at its usual size


def plain_image(figure: Figure, title: str = "") -> Page:
    theme, width = figure.theme, WIDTH - 2 * _MARGIN
    heading = [display(theme, title, width, 20, align=CENTRE), space(6)] if title else []
    block = stack(
        [
            *heading,
            Exhibit(figure, theme.type.body, shows_title=not title).block(width, figure.footprint.cell_within(width)),
        ]
    )
    pixel = theme.pixel or 1
    height = pixel * math.ceil((block.height + 2 * _MARGIN) / pixel - 1e-6)
    return Page(WIDTH, height, list(block.paint(_MARGIN, _MARGIN)))


def card(figure: Figure, title: str, level: Level | None, rules: str, *, transparent: bool) -> Page:
    """The title and level above the puzzle, and its rules below."""
    theme, width, edge = figure.theme, WIDTH - 2 * _MARGIN, _MARGIN * 0.7
    main, accent = map(theme.in_colours, (PETROL, PETROL) if transparent else (WHITE, GOLD))
    level_name = theme.words(f"levels.{level.label}") if level else ""
    level_width = theme.width(level_name, 11, STRONG) + 10 * STARS_WIDE + 18 if level else 0
    head = display(main, title, width - level_width - 4, 21, most=1 if len(title) < 30 else 2)
    foot = display(main, rules, width, 8.5, BODY, CENTRE, most=1 + len(rules) // 110)
    top, bottom = edge + head.height + 5, WIDTH - edge - foot.height - 7
    exhibit, inner = _sharing_room(figure, width - 20, bottom - top - 16), width - 20
    cell = exhibit.room(inner, bottom - top - 16)
    if cell < 1:
        raise DoesNotFit("the title and the puzzle do not fit on a card together. Shorten the `title`.", field="title")
    block = exhibit.block(inner, cell)
    marks: list[Mark] = [] if transparent else [Path(Ink(fill=PETROL), [rectangle(0, 0, WIDTH, WIDTH)])]
    marks.append(Path(Ink(fill=WHITE), [rounded(_MARGIN, top, width, bottom - top, 9)]))
    marks += block.paint(_MARGIN + 10, (top + bottom - block.height) / 2)
    marks += [*head.paint(_MARGIN + 2, edge), *foot.paint(_MARGIN, bottom + 7)]
    if level:
        x, y = WIDTH - _MARGIN - 10 * STARS_WIDE, edge + head.height / 2
        marks += [*stars(accent, level, x, y, 10), accent.text(level_name, x - 5, y, 11, STRONG, RIGHT)]
    return Page(WIDTH, WIDTH, marks)


def _sharing_room(figure: Figure, width: float, height: float) -> Exhibit:
    """With the type of any lists below the picture small enough to leave that its share."""
    exhibit, shape = Exhibit(figure, figure.theme.type.small, shows_title=False), figure.footprint
    wanted = shape.cell_within(width, height * _PICTURE_SHARE)
    while exhibit.parted(width) and exhibit.size > _SMALLEST and exhibit.room(width, height) < wanted:
        exhibit = replace(exhibit, size=exhibit.size - 0.25)
    return exhibit
