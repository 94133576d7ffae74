"""The pages that teach a kind: its rules, an example with its answer, and what each level asks."""

from collections.abc import Iterator

from bookgen.core.levels import Level
from bookgen.core.page import Mark
from bookgen.layout.engine.blocks import Block, DoesNotFit, flow, row, space, stack
from bookgen.layout.engine.exhibit import Exhibit, picture
from bookgen.layout.engine.frame import Frame
from bookgen.layout.engine.labels import STARS_WIDE, Label, stars
from bookgen.layout.engine.text import heading, lines, paragraphs
from bookgen.layout.manuscript import Guide
from bookgen.theme.theme import Setting


def rules_pages(frame: Frame, guide: Guide, title: str) -> list[Block]:
    """On one page if a smaller example, or leaving out the notes on levels, will do it."""
    setting, width, size = frame.setting, frame.width, frame.setting.size("body")
    rules = [heading(setting, title, width), *paragraphs(setting, guide.rules, width, size), space(size)]
    notes = [_level_note(setting, level, note, width) for level, note in guide.levels]
    subheading = lines(setting, setting.words("book.the_levels"), width, setting.size("label") * 1.2, "given")
    levels = [space(size * 1.8), stack([*subheading, space(size * 0.6), *notes[:1]]), *notes[1:]]
    for after in (levels, []):
        room = frame.height - stack([*rules, *after]).height
        if examples := _side_by_side(setting, guide, width, min(room, frame.height * 0.4), 6.3 if after else 0):
            return flow([*rules, examples, *after], frame.height)
    examples = _side_by_side(setting, guide, width, frame.height * 0.6)
    return flow([*rules, *([examples] if examples else _one_above_another(frame, guide)), *levels], frame.height)


def _exhibits(setting: Setting, guide: Guide) -> list[Exhibit]:
    return [
        Exhibit(figure, Label(setting, setting.words(key), setting.size("body")), "small")
        for figure, key in ((guide.example, "book.example"), (guide.answer, "book.example_answer"))
    ]


def _side_by_side(setting: Setting, guide: Guide, width: float, height: float, millimetres: float = 0) -> Block | None:
    exhibits, gap = _exhibits(setting, guide), 24
    half = (width - gap) / 2
    cell = min(min(exhibit.cell(half, height), exhibit.figure.cell_for(14)) for exhibit in exhibits)
    needed = max(exhibit.figure.cell_for_type(setting.size("smallest")) for exhibit in exhibits)
    if cell < max(needed, guide.example.cell_for(millimetres)):
        return None
    return row([(n * (half + gap), exhibit.block(half, cell)) for n, exhibit in enumerate(exhibits)])


def _one_above_another(frame: Frame, guide: Guide) -> Iterator[Block]:
    for exhibit in _exhibits(frame.setting, guide):
        cell = exhibit.figure.cell_for_type(frame.setting.size("smallest"))
        if exhibit.cell(frame.width, frame.height) < cell:
            raise DoesNotFit(f"the example of {guide.name} does not fit this template's type. Use a larger --paper.")
        yield from (exhibit.block(frame.width, cell), space(12))


def lesson_pages(frame: Frame, guide: Guide) -> list[Block]:
    """The worked example: for each step, the position after it with the reason beside or below it."""
    setting, width, size = frame.setting, frame.width, frame.setting.size("body")
    top = [heading(setting, setting.words("book.how_to_solve"), width)]
    top += paragraphs(setting, setting.words("book.lesson"), width, size)
    blocks, share = top, (frame.height - stack(top).height) / len(guide.lesson) - size * 1.2
    for title, text, figure in guide.lesson:
        shape = figure.footprint
        roomy = min(width * 0.5 / (shape.width + 0.2), share / (shape.height + 0.2), figure.cell_for(13))
        cell = max(roomy, figure.cell_for_type(setting.size("smallest")))
        wide = (shape.width + 0.2) * cell
        if wide > width:
            raise DoesNotFit(f"the example of {guide.name} does not fit this template's type. Use a larger --paper.")
        beside = width - wide - size * 1.8
        room = beside if beside > 13 * size else width
        words = [*lines(setting, title, room, size, "given"), *lines(setting, text, room, size)]
        if room == beside and stack(words).height < frame.height / 2:
            blocks += [space(size * 1.2), row([(0, picture(figure, wide, cell)), (width - beside, stack(words))])]
        else:
            blocks += [space(size * 1.2), stack([words[0], picture(figure, width, cell)]), *words[1:]]
    return flow(blocks, frame.height)


def _level_note(setting: Setting, level: Level, note: str, width: float) -> Block:
    size = setting.size("body")
    indent, line_height = size * (0.8 * STARS_WIDE + 1), size * setting.template.type.leading
    name = lines(setting, setting.words(f"levels.{level.label}"), width - indent, size, "given")

    def marks(x: float, y: float) -> Iterator[Mark]:
        return stars(setting, level, x, y + line_height / 2, size * 0.8)

    text = stack([*name, *lines(setting, note, width - indent, size), space(size * 0.6)])
    return row([(0, Block(line_height, marks)), (indent, text)])
