"""The body of a book: sections of puzzles."""

from collections.abc import Hashable, Mapping

from bookgen.core.drawing import CENTRE
from bookgen.core.errors import located
from bookgen.layout.engine.blocks import Block, space, stack
from bookgen.layout.engine.exhibit import Exhibit
from bookgen.layout.engine.frame import Frame
from bookgen.layout.engine.labels import STARS_WIDE, Label, stars
from bookgen.layout.engine.slots import arrange, puzzle_needs
from bookgen.layout.engine.text import display, lines
from bookgen.layout.manuscript import Section
from bookgen.layout.pages.heads import name_line, span
from bookgen.theme.theme import BODY, STRONG

Directory = Mapping[Hashable, int]  # the page that each label is on


def section_pages(frame: Frame, section: Section, directory: Directory) -> list[Block]:
    theme = frame.theme
    exhibits = []
    for entry in section.entries:
        page = directory.get(("answer", entry.number), 1)
        notes = [theme.words(key, page=page) for key in ("book.answer_on", "book.page_short")]
        badge = theme.template.puzzles.badge
        label = Label(theme, str(entry.number), theme.type.label, badge, entry.level, notes, page)
        exhibits.append(Exhibit(entry.puzzle, theme.type.body, label, labels=(("puzzle", entry.number),)))
    head = name_line(theme, frame.width) if theme.template.puzzles.name_line else space(0)
    with located(section.entries[0].name):
        needs = puzzle_needs(exhibits[0].figure)
        slots = arrange(exhibits, needs, frame.width, frame.height - head.height, section.per_page)
        pages = slots.pages(exhibits, None if section.guide else _opener(frame, section))
        return [stack([head, page]) if page.labels else page for page in pages]


def _opener(frame: Frame, section: Section) -> Block:
    """A section's title, which takes the place of the first puzzles on its first page."""
    theme, width = frame.theme, frame.width
    size, body = theme.type.heading * 1.6, theme.type.body
    blocks = [display(theme, section.title, width, size, align=CENTRE, most=3)]
    if level := section.level:
        mark = size * 0.42
        left = (width - STARS_WIDE * mark) / 2
        blocks.append(Block(mark * 2, lambda x, y: stars(theme, level, x + left, y + mark, mark)))
    blocks += [space(body * 0.5), *lines(theme, span(theme, section.entries), width, body, STRONG, CENTRE)]
    if section.note:
        narrow = min(width, body * 28)
        note = display(theme, section.note, narrow, body, BODY, CENTRE, most=20)
        blocks += [space(body * 0.7), Block(note.height, lambda x, y: note.paint(x + (width - narrow) / 2, y))]
    return stack(blocks)
