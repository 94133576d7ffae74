"""Colour, for covers and cards. Everything is laid out in greys and tinted afterwards."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bookgen.core.drawing import Path, Text
from bookgen.core.page import Colour, Mark

Rgb = tuple[float, float, float]

WHITE: Rgb = (1, 1, 1)
BLACK: Rgb = (0, 0, 0)
GOLD: Rgb = (1, 0.79, 0.25)
PETROL: Rgb = (0.08, 0.31, 0.43)


def mix(one: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return red, green, blue


def lettering(colour: Rgb) -> tuple[Rgb, Rgb]:
    """The main and the accent colour of text on a ground."""
    is_light = 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2] > 0.5
    return (mix(colour, BLACK, 0.88), mix(colour, BLACK, 0.68)) if is_light else (WHITE, GOLD)


def tinted(marks: Iterable[Mark], dark: Rgb, light: Rgb = WHITE) -> Iterator[Mark]:
    """Marks in greys, printed in a range from `dark` to `light` instead."""

    def tint(colour: Colour | None) -> Colour | None:
        return mix(dark, light, colour) if isinstance(colour, int | float) else colour

    for mark in marks:
        if isinstance(mark, Path | Text):
            yield replace(mark, style=replace(mark.style, fill=tint(mark.style.fill), stroke=tint(mark.style.stroke)))
