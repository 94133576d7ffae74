"""The bundled typeface, with a user's font as the fallback for characters that it lacks."""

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

from bookgen.core.errors import BookgenError, excerpt, located
from bookgen.core.resources import resource
from bookgen.reading.text import read_bytes

CAP_HEIGHT = 0.714  # of Noto Sans, in type sizes
_SHAPED = range(0x0900, 0x1100), range(0x1780, 0x18B0)  # the Indic and South-East Asian scripts


@dataclass(frozen=True, eq=False)
class Face:
    name: str  # as registered with reportlab
    data: bytes
    widths: dict[int, float]  # by code point, in thousandths of the type size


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
    pdfmetrics.registerFont(font)
    glyphs, widths = font.face.charToGlyph, font.face.charWidths
    return Face(name, data, {code: widths[code] for code, glyph in glyphs.items() if glyph and code in widths})


@dataclass(frozen=True)
class Fonts:
    fallback: Path | None = None

    def faces(self, bold: bool) -> list[Face]:
        return _faces(self.fallback, bold)

    def runs(self, text: str, bold: bool) -> Iterator[tuple[Face, str]]:
        """`text` in stretches that each use one face."""
        faces = self.faces(bold)
        if text.isascii():
            yield faces[0], text
            return
        for face, run in groupby(text, lambda char: next((f for f in faces if ord(char) in f.widths), faces[0])):
            yield face, "".join(run)

    def width(self, text: str, size: float, bold: bool) -> float:
        return _width(self, text, bold) * size

    def check(self, text: str) -> None:
        """Refuse text that would print wrongly, which reportlab would do in silence."""
        faces = self.faces(bold=False)
        for char in dict.fromkeys(char for char in text if not " " <= char <= "~" and char != "\n"):
            named = f"{char!r} (U+{ord(char):04X} {unicodedata.name(char, 'unnamed').title()}) in {excerpt(text)}"
            if unicodedata.bidirectional(char) in ("R", "AL") or any(ord(char) in block for block in _SHAPED):
                raise BookgenError(f"{named} is from a right-to-left or shaped script, which bookgen cannot set.")
            if not any(ord(char) in face.widths for face in faces):
                raise BookgenError(f"no font has {named}. Remove it, or give a TrueType font that has it with --font.")


@cache
def _faces(fallback: Path | None, bold: bool) -> list[Face]:
    faces = [_face(resource("fonts") / f"NotoSans-{'Bold' if bold else 'Regular'}.ttf")]
    if fallback:
        with located(fallback):
            faces.append(_face(fallback))
    return faces


@lru_cache(maxsize=16384)
def _width(fonts: Fonts, text: str, bold: bool) -> float:
    return sum(face.widths.get(ord(char), 0) for face, run in fonts.runs(text, bold) for char in run) / 1000
