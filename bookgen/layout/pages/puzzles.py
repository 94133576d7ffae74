"""The body of a book: sections of puzzles."""

from collections.abc import Hashable, Mapping
from dataclasses import replace

from bookgen.core.drawing import CENTRE
from bookgen.core.errors import located
from bookgen.layout.engine.blocks import Block, DoesNotFit, space, stack, within
from bookgen.layout.engine.exhibit import Exhibit
from bookgen.layout.engine.frame import Frame
from bookgen.layout.engine.labels import STARS_WIDE, Label, stars
from bookgen.layout.engine.slots import Needs, arrange, puzzle_needs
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
        height, opener = frame.height - head.height, None if section.guide else _opener(frame, section)
        try:
            pages = list(arrange(exhibits, needs, frame.width, height, section.per_page).pages(exhibits, opener))
        except DoesNotFit:
            if (section.per_page or 1) > 1:
                raise
            pages = [within(opener, height, above=0.42)] if opener else []
            pages += [page for exhibit in exhibits for page in _alone(exhibit, needs, frame.width, height)]
        return [stack([head, page]) if page.labels else page for page in pages]


def _alone(exhibit: Exhibit, needs: Needs, width: float, height: float) -> list[Block]:
    """On a page of its own; or, if that is too small, with its words or clues on the page before."""
    before = []
    if exhibit.room(width, height) < needs.least(exhibit.figure) and (parts := exhibit.parted(width)):
        lists, exhibit = parts
        before = [replace(within(lists, height, above=0.2), labels=(("lists", exhibit.figure.number),))]
    return [*before, *arrange([exhibit], needs, width, height, 1).pages([exhibit])]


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
