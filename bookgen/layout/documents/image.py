"""One puzzle alone on a page, for export as an image: plain, or as a square card to share."""

import math

from bookgen.core.drawing import CENTRE, RIGHT, Path, rectangle, rounded
from bookgen.core.levels import Level
from bookgen.core.page import INCH, Ink, Mark, Page
from bookgen.layout.engine.blocks import DoesNotFit, space, stack
from bookgen.layout.engine.exhibit import Exhibit, Figure
from bookgen.layout.engine.labels import STARS_WIDE, stars
from bookgen.layout.engine.text import display
from bookgen.theme.palette import GOLD, PETROL, WHITE, tinted

WIDTH = 5 * INCH
_MARGIN = 14


def plain_image(figure: Figure, title: str = "") -> Page:
    setting, width = figure.setting, WIDTH - 2 * _MARGIN
    heading = [display(setting, title, width, 20, align=CENTRE), space(6)] if title else []
    block = stack([*heading, Exhibit(figure).block(width, width / (figure.footprint.width + 0.2))])
    pixel = setting.pixel or 1
    height = pixel * math.ceil((block.height + 2 * _MARGIN) / pixel - 1e-6)
    return Page(WIDTH, height, list(block.paint(_MARGIN, _MARGIN)))


def card(figure: Figure, title: str, level: Level | None, rules: str, *, transparent: bool) -> Page:
    """The title and level above the puzzle, and its rules below."""
    setting, width = figure.setting, WIDTH - 2 * _MARGIN
    level_name = setting.words(f"levels.{level.label}") if level else ""
    level_width = setting.width(level_name, 11, "given") + 10 * STARS_WIDE + 18 if level else 0
    head = display(setting, title, width - level_width - 4, 21, most=1 if len(title) < 30 else 2)
    foot = display(setting, rules, width, 8.5, "answer", CENTRE, most=1 + len(rules) // 110)
    top, bottom = _MARGIN * 0.7 + head.height + 5, WIDTH - _MARGIN * 0.7 - foot.height - 7
    exhibit, inner = Exhibit(figure, prose_size="small"), width - 20
    room = bottom - top - 16 - exhibit.block(inner, 0.001).height
    cell = min(room / (figure.footprint.height + 0.2), inner / (figure.footprint.width + 0.2))
    if cell < 1:
        raise DoesNotFit("the title and the puzzle do not fit on a card together. Shorten the --title.")
    block = exhibit.block(inner, cell)
    marks: list[Mark] = [] if transparent else [Path(Ink(fill=PETROL), [rectangle(0, 0, WIDTH, WIDTH)])]
    marks.append(Path(Ink(fill=WHITE), [rounded(_MARGIN, top, width, bottom - top, 9)]))
    marks += block.paint(_MARGIN + 10, (top + bottom - block.height) / 2)
    main, accent = (PETROL, PETROL) if transparent else (WHITE, GOLD)
    marks += tinted([*head.paint(_MARGIN + 2, _MARGIN * 0.7), *foot.paint(_MARGIN, bottom + 7)], main)
    if level:
        x, y = WIDTH - _MARGIN - 10 * STARS_WIDE, _MARGIN * 0.7 + head.height / 2
        marks += tinted(
            [*stars(setting, level, x, y, 10), setting.text(level_name, x - 5, y, 11, "given", RIGHT)], accent
        )
    return Page(WIDTH, WIDTH, marks)
