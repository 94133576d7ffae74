"""Front matter: the title page, the copyright page, the dedication and the introduction."""

import math
from collections.abc import Sequence

from bookgen.core.drawing import CENTRE
from bookgen.core.errors import about, located
from bookgen.layout.engine.blocks import Block, flow, in_rows, space, spaced, stack, within
from bookgen.layout.engine.figure import Figure, picture
from bookgen.layout.engine.frame import Frame
from bookgen.layout.engine.text import display, heading, lines, paragraphs, rule
from bookgen.layout.manuscript import Manuscript
from bookgen.theme.theme import BODY, STRONG


def title_page(frame: Frame, manuscript: Manuscript) -> Block:
    theme, width = frame.theme, frame.width
    size = min(theme.type.title, width / 8, frame.height / 11)
    lesser = max(size * 0.34, theme.type.body)
    head = stack([
        display(theme, manuscript.title, width, size, align=CENTRE, most=3),
        space(size * 0.3),
        rule(theme, width, 3, length=size * 1.4, align=CENTRE),
        space(size * 0.4),
        display(theme, manuscript.subtitle, width, lesser, BODY, CENTRE, most=3),
    ])  # fmt: skip
    author = display(theme, manuscript.author, width, lesser, align=CENTRE)
    room = frame.height - head.height - author.height
    emblems = _emblems(manuscript.emblems, width, room * 0.52)
    spare = max(0, room - emblems.height)
    above, between, below = (space(spare * share) for share in (0.3 if manuscript.author else 0.38, 0.2, 0.3))
    page = stack([above, head, between, emblems, below, author])
    with about("title"), located("the title page"):
        return within(page, frame.height, above=0)


def _emblems(figures: Sequence[Figure], width: float, height: float) -> Block:
    """As many small drawings as can be shown without their type getting too small."""
    for count in (n for n in (6, 4, 3, 2, 1) if n <= len(figures)):
        columns = 2 if count == 4 else min(count, 3)
        rows, gap = math.ceil(count / columns), 20
        side = min((width * (0.55 if count == 1 else 0.9) + gap) / columns, (height + gap) / rows) - gap
        sized = [(figure, figure.footprint.cell_within(side, side)) for figure in figures[:count]]
        if all(cell >= figure.legible_cell for figure, cell in sized):
            pictures = [within(picture(figure, side, cell), side) for figure, cell in sized]
            left = (width - columns * (side + gap) + gap) / 2
            return stack(spaced(in_rows(pictures, columns, side + gap, left), gap))
    return space(0)


def copyright_pages(frame: Frame, manuscript: Manuscript) -> list[Block]:
    theme, size = frame.theme, frame.theme.type.small
    width = min(frame.width, size * 38)
    blocks = [*lines(theme, manuscript.title, width, size, STRONG), space(size * 0.6)]
    blocks += paragraphs(theme, "\n".join(manuscript.imprint), width, size)
    return [within(page, frame.height, above=1) for page in flow(blocks, frame.height)]


def dedication_page(frame: Frame, text: str) -> Block:
    block = stack(paragraphs(frame.theme, text, frame.width, frame.theme.type.body * 1.1, CENTRE))
    with about("dedication"), located("the dedication"):
        return within(block, frame.height, above=0.3)


def text_pages(frame: Frame, title: str, text: str) -> list[Block]:
    body = paragraphs(frame.theme, text, frame.width, frame.theme.type.body)
    return flow([heading(frame.theme, title, frame.width), *body], frame.height)
