"""Colours, and palettes: the range that a template's greys are printed in."""

import re
from typing import NamedTuple

from PIL import ImageColor

from bookgen.core.errors import BookgenError, excerpt
from bookgen.core.page import Colour

WHITE = Colour(1, 1, 1)
BLACK = Colour(0, 0, 0)
GOLD = Colour(1, 0.79, 0.25)
PETROL = Colour(0.08, 0.31, 0.43)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`one` with that share of `other` in it."""
    return Colour(*(a + (b - a) * share for a, b in zip(one, other, strict=True)))


class Palette(NamedTuple):
    ink: Colour = BLACK  # in place of the template's black
    paper: Colour = WHITE  # and of its white

    def shade(self, grey: float) -> Colour:
        return mix(self.ink, self.paper, grey)


GREYS = Palette()


def lettering(ground: Colour) -> tuple[Colour, Colour]:
    """The main and the accent colour of text on a ground."""
    is_light = 0.3 * ground.red + 0.59 * ground.green + 0.11 * ground.blue > 0.5
    return (mix(ground, BLACK, 0.88), mix(ground, BLACK, 0.68)) if is_light else (WHITE, GOLD)


def parse_colour(text: str) -> Colour:
    """A name such as teal, or a code such as 14506e."""
    try:
        parts = ImageColor.getrgb(f"#{text}" if re.fullmatch("[0-9a-fA-F]{6}", text) else text)[:3]
    except ValueError:
        advice = "Use a name such as teal, or a code such as 14506e."
        raise BookgenError(f"{excerpt(text)} is not a colour. {advice}", "colour") from None
    return Colour(*(min(1, part / 255) for part in parts))
