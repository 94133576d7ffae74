"""A page for notes, in a book or a worksheet."""

from collections.abc import Iterator

from bookgen.core.drawing import Path
from bookgen.core.page import MM, Ink, Mark
from bookgen.core.shapes import line
from bookgen.layout.engine.blocks import Block
from bookgen.layout.engine.frame import Frame


def room_to_work(frame: Frame, title: Block, height: float) -> Block:
    """A page of faint dots, to fill out a leaf."""
    theme, pitch = frame.theme, 10 * MM

    def paint(x: float, y: float) -> Iterator[Mark]:
        yield from title.paint(x, y)
        across, down = int(frame.width / pitch - 0.1), int((height - title.height) / pitch - 0.1)
        left, top = x + (frame.width - across * pitch) / 2, y + title.height
        rows = [
            line([(left, top + row * pitch), (left + across * pitch + 0.1, top + row * pitch)])
            for row in range(1, down + 1)
        ]
        yield Path(Ink(stroke=theme.fill("muted"), line=1.4, round=True, dots=pitch), rows)

    return Block(height, paint)
