"""What heads a page: a line for a name, a running head, and the range of its puzzles."""

from collections.abc import Iterator, Sequence

from bookgen.core.drawing import RIGHT
from bookgen.core.page import Mark
from bookgen.layout.engine.blocks import Block
from bookgen.layout.engine.frame import Frame
from bookgen.layout.engine.text import one_line
from bookgen.layout.manuscript import Entry
from bookgen.theme.theme import HEADING, MUTED, STRONG, Theme


def span(theme: Theme, entries: Sequence[Entry]) -> str:
    return theme.words("book.puzzles", first=entries[0].number, last=entries[-1].number, count=len(entries))


def name_line(theme: Theme, width: float, name: str = "") -> Block:
    """Lines for a name and a date. The name may be filled in."""
    size = theme.type.body
    parts = ((theme.words("book.name"), 0, width * 0.62), (theme.words("book.date"), width * 0.66, width))

    def paint(x: float, y: float) -> Iterator[Mark]:
        for (label, left, right), value in zip(parts, (name, ""), strict=True):
            start = left + theme.width(label, size) + size * 0.5
            yield theme.text(label, x + left, y + size * 1.1, size)
            yield theme.rule(x + start, y + size * 1.8, max(1, right - start), style="grid")
            if value:
                room = right - start - size * 0.3
                fitted = max(theme.type.smallest, min(size * 1.2, theme.largest_to_fit(value, room, STRONG)))
                text = one_line(theme, value, room + 0.01, fitted, STRONG)
                yield theme.text(text, x + start + size * 0.3, y + size * 1.46 - fitted * 0.36, fitted, STRONG)

    return Block(size * 3, paint)


def running_head(frame: Frame, title: str, detail: str) -> Block:
    """A ruled line at the head of a page, with a title at the left and a detail at the right."""
    theme, width = frame.theme, frame.width
    size, small = max(theme.type.heading * 0.62, theme.type.label), theme.type.small
    room = width - (theme.width(detail, small) + size if detail else 0)
    fitted = max(small, min(size, theme.largest_to_fit(title, room - 0.01, HEADING)))

    def paint(x: float, y: float) -> Iterator[Mark]:
        yield theme.text(
            one_line(theme, title, room, fitted, HEADING), x, y + size * 0.96 - fitted * 0.36, fitted, HEADING
        )
        if detail:
            yield theme.text(detail, x + width, y + size * 0.96 - small * 0.36, small, MUTED, RIGHT)
        yield theme.rule(x, y + size * 1.4, width, 1.2)

    return Block(size * 1.4 + 10, paint)
