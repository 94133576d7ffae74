"""The back of a book: hints, and the answer key."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby

from bookgen.core.errors import located
from bookgen.layout.engine.blocks import Block, DoesNotFit, flow, row, space, stack
from bookgen.layout.engine.exhibit import Exhibit
from bookgen.layout.engine.frame import Frame
from bookgen.layout.engine.labels import Label
from bookgen.layout.engine.slots import answer_needs, arrange
from bookgen.layout.engine.text import heading, lines, paragraphs
from bookgen.layout.manuscript import Entry, Section
from bookgen.layout.pages.heads import running_head, span
from bookgen.layout.pages.puzzles import Directory
from bookgen.theme.theme import STRONG, Theme


def hint_pages(frame: Frame, entries: Sequence[Entry]) -> list[Block]:
    theme, size = frame.theme, frame.theme.type.small * 1.1
    indent = theme.width(str(entries[-1].number), size, STRONG) + size
    blocks = [heading(theme, theme.words("book.hints"), frame.width)]
    blocks += paragraphs(theme, theme.words("book.hints_intro"), frame.width, theme.type.body)
    for entry in entries:
        first, *rest = lines(theme, entry.hint, frame.width - indent, size)
        number = lines(theme, str(entry.number), indent, size, STRONG)[0]
        hint = [row([(0, number), (indent, first)]), *(row([(indent, line)]) for line in rest)]
        blocks += [space(size * 0.6), *([stack(hint)] if len(hint) < 5 else hint)]
    return flow(blocks, frame.height)


def key_pages(frame: Frame, sections: Sequence[Section], count: int | None, directory: Directory) -> Iterator[Block]:
    """The answers, with a fresh page for each kind and for each change of scale."""
    theme = frame.theme
    mixed = len({section.entries[0].name for section in sections}) > 1
    height = frame.height - running_head(frame, "", "").height
    for (name, _), group in groupby(sections, _kind_and_scale):
        run = [entry for section in group for entry in section.entries]
        exhibits = [_answer(theme, entry, directory.get(("puzzle", entry.number), 1)) for entry in run]
        with located(f"the answers of {name}"):
            pages = _answer_pages(exhibits, frame.width, height, count)
        title = f"{theme.words('book.answers')} · {name}" if mixed else theme.words("book.answers")
        by_label: dict[Hashable, Entry] = {("answer", entry.number): entry for entry in run}
        for page in pages:
            shown = [by_label[label] for label in page.labels]
            detail = span(theme, shown) if shown else ""
            has_room = theme.width(title + detail, theme.type.small * 1.1, STRONG) < frame.width
            yield stack([running_head(frame, title, detail if has_room else ""), page])


def _answer_pages(exhibits: Sequence[Exhibit], width: float, height: float, count: int | None) -> list[Block]:
    """In slots; or, if some answer's reasoning is longer than a page, running on from page to page."""
    try:
        return list(
            arrange(exhibits, answer_needs(exhibits[0].figure, len(exhibits)), width, height, count).pages(exhibits)
        )
    except DoesNotFit:
        pieces = [exhibit.running_on(width, height) or [] for exhibit in exhibits]
        if count or not all(pieces):
            raise
        return flow((block for blocks in pieces for block in (*blocks, space(12))), height)


def _kind_and_scale(section: Section) -> tuple[str, float]:
    shapes = [entry.answer.footprint for entry in section.entries]
    return section.entries[0].name, max(shape.width for shape in shapes)


def _answer(theme: Theme, entry: Entry, page: int) -> Exhibit:
    notes = [theme.words(key, page=page) for key in ("book.page", "book.page_short")]
    label = Label(theme, str(entry.number), theme.type.small * 1.1, notes=notes, link=page)
    return Exhibit(entry.answer, theme.type.small, label, (("answer", entry.number),))
