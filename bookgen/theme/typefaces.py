"""A typeface for each role, with a user's font as the fallback for characters that they lack."""

import hashlib
import io
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from bookgen.core.errors import BookgenError, about, excerpt, located
from bookgen.core.page import Font, Role
from bookgen.core.resources import resource
from bookgen.reading.text import read_bytes

_SHAPED = range(0x0900, 0x1100), range(0x1780, 0x18B0)  # the Indic and South-East Asian scripts


@dataclass(frozen=True, eq=False)
class Face:
    name: str  # as registered with reportlab
    data: bytes
    widths: dict[int, float]  # by code point, in thousandths of the type size
    cap_height: float  # in type sizes


@cache
def _face(path: Path) -> Face:
    data = read_bytes(path, megabytes=100)
    name = hashlib.sha256(data).hexdigest()
    try:
        font = TTFont(name, io.BytesIO(data))
    except Exception:  # reportlab's parser raises whatever a strange file trips it into
        raise BookgenError("cannot be embedded. Use a static TrueType font (.ttf or .ttc), not CFF.") from None
    if "fvar" in font.face.table:
        raise BookgenError("is a variable font. Use one of its static .ttf files.")
    font.face.name += f"-{name[:6]}".encode()  # reportlab would merge two files that have one PostScript name
    pdfmetrics.registerFont(font)
    glyphs, widths = font.face.charToGlyph, font.face.charWidths
    drawn = {code: widths[code] for code, glyph in glyphs.items() if glyph and code in widths}
    return Face(name, data, drawn, font.face.capHeight / 1000)


@dataclass(frozen=True)
class Typeface:
    regular: Path
    bold: Path


NOTO_SANS = Typeface(resource("fonts") / "NotoSans-Regular.ttf", resource("fonts") / "NotoSans-Bold.ttf")


@dataclass(frozen=True, eq=False)
class Typefaces:
    heading: Typeface = NOTO_SANS
    text: Typeface = NOTO_SANS
    grid: Typeface = NOTO_SANS
    fallback: Path | None = None

    def faces(self, font: Font) -> list[Face]:
        """The faces that a character is sought in, in turn."""
        return _faces(self, font)

    def runs(self, text: str, font: Font) -> Iterator[tuple[Face, str]]:
        """`text` in stretches that each use one face."""
        faces = self.faces(font)

        def face_with(char: str) -> Face:
            return next((face for face in faces if ord(char) in face.widths), faces[0])

        if text.isascii():
            yield faces[0], text
        else:
            yield from ((face, "".join(run)) for face, run in groupby(text, face_with))

    def width(self, text: str, size: float, font: Font) -> float:
        return _width(self, text, font) * size

    def cap_height(self, size: float, font: Font) -> float:
        return self.faces(font)[0].cap_height * size

    def check(self, text: str) -> None:
        """Refuse text that would print wrongly, which reportlab would do in silence."""
        faces = self.faces(Font())
        for char in dict.fromkeys(char for char in text if not " " <= char <= "~" and char != "\n"):
            named = f"{char!r} (U+{ord(char):04X} {unicodedata.name(char, 'unnamed').title()}) in {excerpt(text)}"
            if unicodedata.bidirectional(char) in ("R", "AL") or any(ord(char) in block for block in _SHAPED):
                raise BookgenError(f"{named} is from a right-to-left or shaped script, which bookgen cannot set.")
            if not any(ord(char) in face.widths for face in faces):
                raise BookgenError(f"no font has {named}. Remove it, or give a TrueType font that has it with `font`.")


@lru_cache(maxsize=64)
def _faces(typefaces: Typefaces, font: Font) -> list[Face]:
    typeface = {Role.HEADING: typefaces.heading, Role.TEXT: typefaces.text, Role.GRID: typefaces.grid}[font.role]
    faces = [_face(typeface.bold if font.bold else typeface.regular)]
    if typefaces.fallback:
        with about("font"), located(typefaces.fallback):
            faces.append(_face(typefaces.fallback))
    return faces


@lru_cache(maxsize=16384)
def _width(typefaces: Typefaces, text: str, font: Font) -> float:
    return sum(face.widths.get(ord(char), 0) for face, run in typefaces.runs(text, font) for char in run) / 1000
