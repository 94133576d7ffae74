"""Pages to PDF, on reportlab's plain canvas. The same pages always give the same bytes."""

import io
import math
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from bookgen.core.drawing import Path, Text
from bookgen.core.page import Colour, Ink, Link, Page, Picture
from bookgen.theme.typefaces import CAP_HEIGHT, Fonts

rl_config.useA85 = 0  # ASCII85 only adds a fifth to the size

Glyphs = Callable[[str, bool, float], str]


def pdf_bytes(pages: Iterable[Page], fonts: Fonts, metadata: Mapping[str, str] | None = None) -> bytes:
    """With `metadata`, the PDF is for a screen too and gets links and bookmarks. Printers refuse all three."""
    file = io.BytesIO()
    # Naming our own font keeps an unembedded Helvetica out of the file.
    first_font: Any = fonts.faces(bold=False)[0].name
    canvas = Canvas(file, invariant=True, pageCompression=1, initialFontName=first_font)
    glyphs = lru_cache(maxsize=4096)(
        partial(_glyphs, canvas, fonts)
    )  # a book writes the same few numbers over and over
    for number, page in enumerate(pages, 1):
        canvas.setPageSize((page.width, page.height))
        _draw(canvas, page, fonts, glyphs)
        if metadata is not None:
            _navigation(canvas, page, number)
        canvas.showPage()
    # reportlab's own record would add "untitled", "anonymous" and a made-up date.
    fields = {key: pdfdoc.PDFString(value) for key, value in (metadata or {}).items() if value}
    info = canvas._doc.info  # type: ignore[attr-defined]
    info.format = pdfdoc.PDFDictionary(fields).format
    canvas.save()
    return file.getvalue()


def _draw(canvas: Canvas, page: Page, fonts: Fonts, glyphs: Glyphs) -> None:
    ink = None
    for mark in page.marks:
        if isinstance(mark, Path | Text) and mark.style is not ink:
            ink = mark.style
            canvas.addLiteral(_ink_operators(ink))
        if isinstance(mark, Path):
            canvas.addLiteral(_path_operators(mark, page.height))
        elif isinstance(mark, Text):
            canvas.addLiteral(_text_operators(mark, page.height, fonts, glyphs))
        elif isinstance(mark, Picture):
            image = ImageReader(io.BytesIO(mark.jpeg))
            canvas.drawImage(image, mark.x, page.height - mark.y - mark.height, mark.width, mark.height)


@lru_cache(maxsize=256)
def _ink_operators(ink: Ink) -> str:
    def colour(value: Colour) -> str:  # a grey stays a grey: printers charge for RGB as colour
        return "{:.3f} {:.3f} {:.3f} rg".format(*value) if isinstance(value, tuple) else f"{value:.3f} g"

    operators = [] if ink.fill is None else [colour(ink.fill)]
    if ink.stroke is not None:
        operators += [colour(ink.stroke).upper(), f"{ink.line:.3f} w", "1 J 1 j" if ink.round else "2 J 0 j"]
    return " ".join(operators)


def _path_operators(path: Path[Ink], height: float) -> str:
    operators = []
    for (x, y), pieces, closed in path.contours:
        operators.append(f"{x:.2f} {height - y:.2f} m")
        for piece in pieces:
            operators += [f"{x:.2f} {height - y:.2f}" for x, y in piece]
            operators.append("l" if len(piece) == 1 else "c")
        if closed:
            operators.append("h")
    filled, stroked = path.style.fill is not None, path.style.stroke is not None
    return " ".join([*operators, "B" if filled and stroked else "f" if filled else "S" if stroked else "n"])


def _text_operators(text: Text[Ink], height: float, fonts: Fonts, glyphs: Glyphs) -> str:
    back, down = text.align * fonts.width(text.text, text.size, text.style.bold), CAP_HEIGHT * text.size / 2
    cos, sin = math.cos(math.radians(text.angle)), math.sin(math.radians(text.angle))
    x, y = text.x - back * cos - down * sin, height - text.y + back * sin - down * cos
    turn = f"{cos:.5f} {-sin:.5f} {sin:.5f} {cos:.5f}" if text.angle else "1 0 0 1"
    return f"q {turn} {x:.2f} {y:.2f} cm {glyphs(text.text, text.style.bold, round(text.size, 2))} Q"


def _glyphs(canvas: Canvas, fonts: Fonts, text: str, bold: bool, size: float) -> str:
    """The operators that write `text` at the origin."""
    writer = canvas.beginText()
    for face, run in fonts.runs(text, bold):
        writer.setFont(face.name, size)
        writer.textOut(run)
    return writer.getCode()


def _navigation(canvas: Canvas, page: Page, number: int) -> None:
    canvas.bookmarkPage(f"page{number}")
    if page.bookmark:
        canvas.addOutlineEntry(page.bookmark, f"page{number}")
    for link in page.marks:
        if isinstance(link, Link):
            box = (link.x, page.height - link.y - link.height, link.x + link.width, page.height - link.y)
            canvas.linkRect("", f"page{link.page}", box, thickness=0)
