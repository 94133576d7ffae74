"""The pages that teach a kind: its rules, an example with its answer, and what each level asks."""

from collections.abc import Iterator

from bookgen.core.levels import Level
from bookgen.core.page import Mark
from bookgen.layout.engine.blocks import Block, DoesNotFit, flow, in_rows, row, space, stack
from bookgen.layout.engine.exhibit import Exhibit
from bookgen.layout.engine.figure import picture
from bookgen.layout.engine.frame import Frame
from bookgen.layout.engine.labels import STARS_WIDE, Label, stars
from bookgen.layout.engine.text import heading, lines, paragraphs
from bookgen.layout.manuscript import Guide
from bookgen.theme.theme import STRONG, Theme


def rules_pages(frame: Frame, guide: Guide, title: str) -> list[Block]:
    """On one page if a smaller example, or leaving out the notes on levels, will do it."""
    theme, width, size = frame.theme, frame.width, frame.theme.type.body
    rules = [heading(theme, title, width), *paragraphs(theme, guide.rules, width, size), space(size)]
    notes = [_level_note(theme, level, note, width) for level, note in guide.levels]
    subheading = lines(theme, theme.words("book.the_levels"), width, theme.type.label * 1.2, STRONG)
    levels = [space(size * 1.8), stack([*subheading, space(size * 0.6), *notes[:1]]), *notes[1:]]
    for after in (levels, []):
        room = frame.height - stack([*rules, *after]).height
        if examples := _side_by_side(theme, guide, width, min(room, frame.height * 0.4), 6.3 if after else 0):
            return flow([*rules, examples, *after], frame.height)
    examples = _side_by_side(theme, guide, width, frame.height * 0.6)
    return flow([*rules, *([examples] if examples else _one_above_another(frame, guide)), *levels], frame.height)


def _exhibits(theme: Theme, guide: Guide) -> list[Exhibit]:
    return [
        Exhibit(figure, theme.type.small, Label(theme, theme.words(key), theme.type.body))
        for figure, key in ((guide.example, "book.example"), (guide.answer, "book.example_answer"))
    ]


def _side_by_side(theme: Theme, guide: Guide, width: float, height: float, millimetres: float = 0) -> Block | None:
    exhibits, gap = _exhibits(theme, guide), 24
    half = (width - gap) / 2
    cell = min(min(exhibit.cell(half, height), exhibit.figure.cell_for(14)) for exhibit in exhibits)
    needed = max(exhibit.figure.legible_cell for exhibit in exhibits)
    if cell < max(needed, guide.example.cell_for(millimetres)):
        return None
    return stack(in_rows([exhibit.block(half, cell) for exhibit in exhibits], 2, half + gap))


def _one_above_another(frame: Frame, guide: Guide) -> Iterator[Block]:
    for exhibit in _exhibits(frame.theme, guide):
        pieces = exhibit.running_on(frame.width, frame.height)
        if not pieces:
            raise DoesNotFit(f"the example of {guide.name} does not fit this template's type. Use a larger `paper`.")
        yield from (*pieces, space(12))


def lesson_pages(frame: Frame, guide: Guide) -> list[Block]:
    """The worked example: for each step, the position after it with the reason beside or below it."""
    theme, width, size = frame.theme, frame.width, frame.theme.type.body
    top = [heading(theme, theme.words("book.how_to_solve"), width)]
    top += paragraphs(theme, theme.words("book.lesson"), width, size)
    blocks, share = top, (frame.height - stack(top).height) / len(guide.lesson) - size * 1.2
    for title, text, figure in guide.lesson:
        shape = figure.footprint
        roomy = min(shape.cell_within(width * 0.5, share), figure.cell_for(13))
        cell = max(roomy, figure.legible_cell)
        wide = shape.outer_width * cell
        if wide > width:
            raise DoesNotFit(f"the example of {guide.name} does not fit this template's type. Use a larger `paper`.")
        beside = width - wide - size * 1.8
        room = beside if beside > 13 * size else width
        words = [*lines(theme, title, room, size, STRONG), *lines(theme, text, room, size)]
        if room == beside and stack(words).height < frame.height / 2:
            blocks += [space(size * 1.2), row([(0, picture(figure, wide, cell)), (width - beside, stack(words))])]
        else:
            blocks += [space(size * 1.2), stack([words[0], picture(figure, width, cell)]), *words[1:]]
    return flow(blocks, frame.height)


def _level_note(theme: Theme, level: Level, note: str, width: float) -> Block:
    size = theme.type.body
    indent, line_height = size * (0.8 * STARS_WIDE + 1), size * theme.type.leading
    name = lines(theme, theme.words(f"levels.{level.label}"), width - indent, size, STRONG)

    def marks(x: float, y: float) -> Iterator[Mark]:
        return stars(theme, level, x, y + line_height / 2, size * 0.8)

    text = stack([*name, *lines(theme, note, width - indent, size), space(size * 0.6)])
    return row([(0, Block(line_height, marks)), (indent, text)])
