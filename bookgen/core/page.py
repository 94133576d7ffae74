"""A finished page: what `layout` makes and `render` draws. Lengths are in points, from the top left."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from bookgen.core.drawing import Path, Text

INCH = 72.0
MM = INCH / 25.4

Colour = float | tuple[float, float, float]  # a grey, or red, green and blue; 0 is dark


@dataclass(frozen=True, slots=True)
class Ink:
    fill: Colour | None = None
    stroke: Colour | None = None
    line: float = 0
    bold: bool = False
    round: bool = False  # the ends and corners of a stroke


@dataclass(frozen=True, slots=True)
class Link:
    x: float
    y: float
    width: float
    height: float
    page: int


@dataclass(frozen=True, slots=True)
class Placed:
    """Where a puzzle's drawing went. It prints nothing, but is kept in the book file for the print check."""

    number: int
    answer: bool
    x: float
    y: float
    cell: float


@dataclass(frozen=True, slots=True)
class Picture:
    x: float
    y: float
    width: float
    height: float
    jpeg: bytes


Mark = Path[Ink] | Text[Ink] | Picture | Link | Placed


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    marks: Sequence[Mark] = ()
    bookmark: str = ""


class Measure(Protocol):
    """What layout needs to know about the fonts."""

    def width(self, text: str, size: float, bold: bool) -> float: ...
