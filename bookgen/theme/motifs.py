"""Motifs: the bundled line drawings, which are glyphs of a font, and the colours that go under their lines.

`art/motifs.toml` explains its own keys.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

import msgspec
from msgspec import Struct

from bookgen.core.drawing import Contour, Path, Point
from bookgen.core.page import Colour, Die, Ink
from bookgen.core.resources import resource
from bookgen.core.shapes import bounds, flattened
from bookgen.theme.faces import Cut, face_of
from bookgen.theme.palette import parse_colour


class Motif(Struct, frozen=True):
    glyph: str
    colour: str = "white"
    parts: dict[str, list[int]] = {}
    board: bool = False
    topics: list[str] = []


class _File(Struct):
    crayons: dict[str, str]
    motifs: dict[str, Motif]


@cache
def _file() -> _File:
    return msgspec.toml.decode((resource("art") / "motifs.toml").read_bytes(), type=_File)


def motifs() -> dict[str, Motif]:
    return _file().motifs


@lru_cache(maxsize=512)
def lines_of(glyph: str) -> Sequence[Contour]:
    """The drawing's contours, centred in a die's square and as large as it allows."""
    face = face_of(Cut(resource("art") / "NotoEmoji-Medium.ttf"))
    contours = face.outline(face.glyph_of(glyph))
    box = bounds(point for contour in contours for point in flattened(contour))
    scale, (x, y) = Die.SIDE / max(box.width, box.height), box.middle
    return [each.mapped(lambda point: ((point[0] - x) * scale, (y - point[1]) * scale)) for each in contours]


def _areas(lines: Sequence[Contour]) -> list[float]:
    """Positive for the outside of a line, and negative for a space that lines enclose."""
    polygons = map(flattened, lines)
    areas = [sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*points, points[0]])) / 2 for points in polygons]
    return areas if max(areas, key=abs) > 0 else [-area for area in areas]  # a few glyphs are wound the other way


def silhouette(motif: Motif) -> list[list[Point]]:
    """Polygons that together cover the drawing."""
    return [flattened(contour) for contour in lines_of(motif.glyph)]


@lru_cache(maxsize=1024)
def die_of(glyph: str, line: Colour, fill: Colour | None) -> Die:
    """The drawing in one ink, on its own silhouette in another or on nothing."""
    lines = lines_of(glyph)
    spaces = [contour for contour, area in zip(lines, _areas(lines), strict=True) if area < 0]
    return Die([*([Path(Ink(fill), spaces)] if fill and spaces else []), Path(Ink(line), lines)])


@lru_cache(maxsize=1024)
def coloured_die_of(name: str, line: Colour) -> Die:
    """Each enclosed space in its colour. The largest go first, since a space may hold others."""
    motif = motifs()[name]
    lines, crayons = lines_of(motif.glyph), _file().crayons
    crayon_of = {index: crayon for crayon, indexes in motif.parts.items() for index in indexes}
    spaces = sorted((area, index) for index, area in enumerate(_areas(lines)) if area < 0)
    colours = ((crayons[crayon_of.get(index, motif.colour)], lines[index]) for _, index in spaces)
    fills = [Path(Ink(parse_colour(colour)), [contour]) for colour, contour in colours if colour]
    return Die([*fills, Path(Ink(line), lines)])


@lru_cache(maxsize=64)
def halo_of(glyph: str, colour: Colour) -> Die:
    """A rim round the drawing, as a sticker has, to part it from a dark ground."""
    return Die([Path(Ink(colour, colour, Die.SIDE * 0.09, round=True), [contour]) for contour in lines_of(glyph)])
