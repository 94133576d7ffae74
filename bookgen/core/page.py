"""A finished page: what `layout` makes and `render` draws. Lengths are in points, from the top left."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bookgen.core.drawing import Path, Text

INCH = 72.0
MM = INCH / 25.4


class Colour(NamedTuple):
    """Each part runs from 0, which is dark, to 1."""

    red: float
    green: float
    blue: float

    @property
    def is_grey(self) -> bool:
        return self.red == self.green == self.blue


class Role(StrEnum):
    """What a typeface is used for. A theme gives each role its typeface."""

    HEADING = "heading"
    TEXT = "text"
    GRID = "grid"


class Font(NamedTuple):
    role: Role = Role.TEXT
    bold: bool = False


PLAIN = Font()


@dataclass(frozen=True, slots=True)
class Ink:
    fill: Colour | None = None
    stroke: Colour | None = None
    line: float = 0
    round: bool = False  # the ends and corners of a stroke
    font: Font = PLAIN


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
