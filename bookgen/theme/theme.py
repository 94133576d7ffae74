"""The setting: all that decides how marks look, and the few ways to make them."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from bookgen.core.drawing import LEFT, Path, Point, Shape, Text, line
from bookgen.core.page import Ink, Mark, Measure
from bookgen.core.wording import Wording
from bookgen.theme.template import Template

_HEAVY = 0.045  # of a cell: a line this wide must still stand out from the thinnest when a drawing is small


@dataclass(frozen=True, eq=False)
class Setting:
    template: Template
    words: Wording
    fonts: Measure
    thinnest: float = 0.4  # points
    lightest: float = 1  # the lightest grey, short of white, that the printer can hold
    pixel: float = 0  # in an image, the size of a pixel: lines then fall on whole ones, and look crisp
    _inks: dict[tuple[str, float], Ink] = field(default_factory=dict, init=False)

    def size(self, name: str) -> float:
        """One of the template's type sizes."""
        return float(max(getattr(self.template.type, name), self.template.type.smallest))

    def ink(self, style: str, cell: float = 0) -> Ink:
        """The ink of a named style, in a drawing whose cells are `cell` points wide."""
        if (style, cell) not in self._inks:
            look = self.template.styles[style]
            is_heavy = look.line >= _HEAVY
            width = max(look.line * cell, self.thinnest * (2 if is_heavy else 1))
            if self.pixel:  # an odd number of pixels, about the middle of one
                width = self.pixel * (1 + 2 * max(is_heavy, int(width / self.pixel / 2)))
            fill, stroke = (
                grey and (1 if grey == 1 else min(grey, self.lightest)) for grey in (look.fill, look.stroke)
            )
            self._inks[style, cell] = Ink(fill, stroke, width, look.bold, look.round)
        return self._inks[style, cell]

    def width(self, text: str, size: float, style: str = "answer") -> float:
        return self.fonts.width(text, size, self.template.styles[style].bold)

    def text(self, text: str, x: float, y: float, size: float, style: str = "answer", align: float = LEFT) -> Text[Ink]:
        return Text(self.ink(style), text, x, y, size, align)

    def rule(self, x: float, y: float, width: float, weight: float = 0, style: str = "border") -> Path[Ink]:
        weight = max(weight, self.thinnest)
        ink = Ink(stroke=self.ink(style).stroke, line=weight)
        return Path(ink, [line([(x + weight / 2, y), (x + width - weight / 2, y)])])

    def fitted(self, text: Text[str]) -> float:
        """The size of a drawing's text once it is shrunk into its room."""
        if text.room == math.inf:
            return text.size
        return min(text.size, text.room / (self.width(text.text, 1, text.style) or 1))

    def drawn(self, shapes: Iterable[Shape], x: float, y: float, cell: float) -> Iterator[Mark]:
        """Shapes in cell units, as marks on a page."""

        def move(point: Point) -> Point:
            return x + point[0] * cell, y + point[1] * cell

        for shape in shapes:
            if isinstance(shape, Text):
                size = self.fitted(shape) * cell
                yield Text(self.ink(shape.style), shape.text, *move((shape.x, shape.y)), size, shape.align)
            elif shape.contours:
                yield Path(self.ink(shape.style, cell), [contour.mapped(move) for contour in shape.contours])
