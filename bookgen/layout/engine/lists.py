"""A drawing's titled lists, set as text in as many columns as their items allow."""

import math
from collections.abc import Sequence

from bookgen.core.drawing import TitledList
from bookgen.layout.engine.blocks import Block, row, space, stack
from bookgen.layout.engine.text import lines
from bookgen.theme.theme import BODY, STRONG, Theme, Voice

_GUTTER = 1.5  # between columns, in type sizes


def item(theme: Theme, text: str, width: float, size: float, voice: Voice = BODY, hang: float = 0) -> Block:
    """One paragraph of the text that goes with a drawing, which is set closer than running text."""
    if not text:
        return space(0)
    return stack([*lines(theme, text, width, size, voice, leading=1.3, hang=hang), space(size * 0.3)])


def titled_list(theme: Theme, titled: TitledList, width: float, size: float) -> Block:
    """The title, and under it the items, reading down each column in turn."""
    count, gutter = _column_count(theme, titled, width, size), _GUTTER * size
    pitch = (width + gutter) / count
    hang = size if len(titled.items) > 1 else 0  # it shows where each item begins
    items = [item(theme, text, pitch - gutter, size, hang=hang) for text in titled.items]
    columns = [(at * pitch, stack(column)) for at, column in enumerate(_levelled(items, count))]
    return stack([item(theme, titled.title, width, size, STRONG, hang), row(columns)])


def _column_count(theme: Theme, titled: TitledList, width: float, size: float) -> int:
    """Short items get columns that spare them any wrapping, and long ones columns of the list's measure."""
    if titled.leads or not titled.items:
        return 1
    widest = max(theme.width(text, size) for text in titled.items) + size
    column, gutter = min(widest, titled.measure * size), _GUTTER * size
    return max(1, min(len(titled.items), math.floor((width + gutter) / (column + gutter))))


def _levelled(items: Sequence[Block], count: int) -> list[Sequence[Block]]:
    """`items` cut into at most `count` columns, with the tallest as short as it can be."""
    tallest = sum(block.height for block in items) / count
    while True:
        columns: list[list[Block]] = [[]]
        used, overflows = 0.0, []
        for block in items:
            if columns[-1] and used + block.height > tallest + 0.01:
                overflows.append(used + block.height)
                columns.append([])
                used = 0
            columns[-1].append(block)
            used += block.height
        if len(columns) <= count:
            return list(columns)
        tallest = min(overflows)
