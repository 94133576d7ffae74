"""A theme: a template, its palette, typefaces and wording, loaded and ready to make marks."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from bookgen.core.drawing import LEFT, Path, Point, Shape, Text
from bookgen.core.page import Colour, Font, Ink, Mark, Role
from bookgen.core.shapes import line
from bookgen.core.wording import Wording
from bookgen.theme.palette import GREYS, WHITE, Palette
from bookgen.theme.template import Template, Type
from bookgen.theme.typefaces import Typefaces

_HEAVY = 0.045  # of a cell: a line this wide must still stand out from the thinnest when a drawing is small
_WHITE = 1.0


class Voice(NamedTuple):
    """A way to set text outside a drawing: a style of the template, in the typeface of a role."""

    style: str
    role: Role


HEADING = Voice("given", Role.HEADING)
BADGE = Voice("reversed", Role.HEADING)
STRONG = Voice("given", Role.TEXT)
BODY = Voice("answer", Role.TEXT)
MUTED = Voice("muted", Role.TEXT)


@dataclass(frozen=True, eq=False)
class Theme:
    template: Template
    words: Wording
    typefaces: Typefaces
    palette: Palette = GREYS
    thinnest: float = 0.4  # line, in points
    lightest: float = _WHITE  # the lightest tint that the press can hold
    pixel: float = 0  # in an image, the size of a pixel: lines then fall on whole ones, and look crisp
    _inks: dict[tuple[str, float, Role], Ink] = field(default_factory=dict, init=False)

    @cached_property
    def type(self) -> Type:
        """The template's type sizes."""
        return self.template.type.floored()

    def in_colours(self, ink: Colour, paper: Colour = WHITE) -> "Theme":
        return replace(self, palette=Palette(ink, paper))

    def ink(self, style: str, cell: float = 0, role: Role = Role.GRID) -> Ink:
        """The ink of a named style, in a drawing whose cells are `cell` points wide."""
        if (style, cell, role) not in self._inks:
            wanted = self.template.styles[style]
            self._inks[style, cell, role] = Ink(
                fill=self._printable(wanted.fill),
                stroke=self._printable(wanted.stroke),
                line=self._line_width(wanted.line, cell),
                round=wanted.round,
                font=Font(role, wanted.bold),
            )
        return self._inks[style, cell, role]

    def _printable(self, grey: float | None) -> Colour | None:
        """Tints too light for the press are darkened. White stays white."""
        if grey is None:
            return None
        return self.palette.shade(_WHITE if grey == _WHITE else min(grey, self.lightest))

    def _line_width(self, share: float, cell: float) -> float:
        is_heavy = share >= _HEAVY
        width = max(share * cell, self.thinnest * (2 if is_heavy else 1))
        if not self.pixel:
            return width
        each_side = max(1 if is_heavy else 0, int(width / self.pixel / 2))  # pixels, beside the middle one
        return self.pixel * (1 + 2 * each_side)

    def width(self, text: str, size: float, voice: Voice = BODY) -> float:
        return self.typefaces.width(text, size, self.ink(voice.style, role=voice.role).font)

    def largest_to_fit(self, text: str, width: float, voice: Voice = BODY) -> float:
        """The type size at which `text` is just `width` wide."""
        return width / (self.width(text, 1, voice) or 1)

    def text(self, text: str, x: float, y: float, size: float, voice: Voice = BODY, align: float = LEFT) -> Text[Ink]:
        return Text(self.ink(voice.style, role=voice.role), text, x, y, size, align)

    def rule(self, x: float, y: float, width: float, weight: float = 0, style: str = "border") -> Path[Ink]:
        weight = max(weight, self.thinnest)
        ink = Ink(stroke=self.ink(style).stroke, line=weight)
        return Path(ink, [line([(x + weight / 2, y), (x + width - weight / 2, y)])])

    def fitted(self, text: Text[str]) -> float:
        """The size of a drawing's text once it is shrunk into its room."""
        if text.room == math.inf:
            return text.size
        return min(text.size, self.largest_to_fit(text.text, text.room, Voice(text.style, Role.GRID)))

    def drawn(self, shapes: Iterable[Shape], x: float, y: float, cell: float) -> Iterator[Mark]:
        """Shapes in cell units, as marks on a page."""

        def move(point: Point) -> Point:
            return x + point[0] * cell, y + point[1] * cell

        for shape in shapes:
            if isinstance(shape, Text):
                size, (left, top) = self.fitted(shape) * cell, move((shape.x, shape.y))
                yield Text(
                    self.ink(shape.style),
                    shape.text,
                    left,
                    top,
                    size,
                    shape.align,
                    angle=shape.angle,
                    corner=shape.corner,
                )
            elif shape.contours:
                yield Path(self.ink(shape.style, cell), [contour.mapped(move) for contour in shape.contours])
