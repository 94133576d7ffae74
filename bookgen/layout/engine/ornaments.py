"""Arrangements of a book's pictures. Each is empty in a book with no art, and differs with the `turn` it is given."""

import math
from collections.abc import Iterator, Sequence

from bookgen.core.drawing import CENTRE, Box
from bookgen.core.page import Mark
from bookgen.core.shapes import evenly_along
from bookgen.layout.engine.blocks import Block, space, stack, within
from bookgen.theme.theme import Theme

_LEANS = (-9, 7, -4, 11, -7, 4, -12, 9)  # degrees


def lean(at: int) -> float:
    return _LEANS[at % len(_LEANS)]


def picture_row(
    theme: Theme, width: float, size: float, turn: int, most: int = 7, align: float = CENTRE, playful: bool = False
) -> Block:
    """A playful row is spread across the width, and its pictures lean and bob."""
    if not theme.art or size < 12 or size > width:
        return space(0)
    count = max(1, min(most, len(theme.art.pictures), int(width / (size * 1.45))))
    pitch = width / count if playful else size * 1.45
    left, pictures = align * (width - pitch * count) + pitch / 2, theme.art.some(count, turn)
    left += 0 if playful else (2 * align - 1) * (pitch - size) / 2

    def paint(x: float, y: float) -> Iterator[Mark]:
        for at, picture in enumerate(pictures):
            bob = size * 0.1 * (-1) ** (at + turn) if playful else 0
            middle = x + left + at * pitch, y + size * (0.68 if playful else 0.5) + bob
            yield from theme.picture(picture, middle, size, lean(at + turn) if playful else 0)

    return Block(size * (1.36 if playful else 1), paint)


def with_tailpiece(theme: Theme, body: Block, width: float, height: float, turn: int) -> Block:
    """A page with pictures in the room that is left below its body, if that is enough."""
    spare, playful = height - body.height, theme.look.border == "rounded"
    size = min(width * (0.15 if playful else 0.075), spare * 0.45)
    pictures = picture_row(
        theme,
        width,
        size if size > width * (0.08 if playful else 0.055) else 0,
        turn,
        4 if playful else 3,
        playful=playful,
    )
    return stack([body, within(pictures, spare)]) if pictures.height else body


def pattern(
    theme: Theme, box: Box, size: float, turn: int, clear: Sequence[Box] = (), style: str = "pattern"
) -> Iterator[Mark]:
    """Staggered rows that fill a box, as on endpapers, but for the parts that must stay `clear`."""
    if not theme.art:
        return
    columns, rows = max(2, round(box.width / (size * 1.75))), max(3, round(box.height / (size * 1.5)))
    rows += 1 - rows % 2
    across, down, count = box.width / columns, box.height / rows, len(theme.art.pictures)
    for row in range(rows):
        for column in range(columns - row % 2):
            middle = box.x + (column + 0.5 + row % 2 / 2) * across, box.y + (row + 0.5) * down
            if not any(Box.about(middle, size * 1.1, size * 1.1).meets(other) for other in clear):
                picture = theme.art.picture(turn * 5 + column + row * (count // 3 + 1) + row // 2)
                yield from theme.picture(picture, middle, size, 1.4 * lean(row * 3 + column), style)


def wreath(theme: Theme, box: Box, size: float, turn: int, style: str = "art") -> Iterator[Mark]:
    """Pictures at even steps round the oval that fills a box, large and small by turns."""
    if not theme.art:
        return
    (x, y), across, down = box.middle, (box.width - size * 1.2) / 2, (box.height - size * 1.2) / 2
    oval = [(x + across * math.sin(angle), y - down * math.cos(angle)) for angle in map(math.radians, range(0, 361, 5))]
    count = 2 * round(math.pi * (across + down) / (size * 2.6))
    for at, (picture, middle) in enumerate(zip(theme.art.some(count, turn), evenly_along(oval, count), strict=True)):
        yield from theme.picture(picture, middle, size * (0.72 if at % 2 else 1), lean(at), style)
