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
from bookgen.core.page import Colour, Font, Ink, Link, Page, Picture
from bookgen.core.seal import sealed
from bookgen.theme.typefaces import Typefaces

rl_config.useA85 = 0  # ASCII85 only adds a fifth to the size

_PAINT = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}  # by (filled, stroked)

Glyphs = Callable[[str, Font, float], str]


def pdf_bytes(pages: Iterable[Page], typefaces: Typefaces, metadata: Mapping[str, str] | None = None) -> bytes:
    """With `metadata`, the PDF is for a screen too and gets links and bookmarks. Printers refuse all three."""
    file = io.BytesIO()
    # Naming our own font keeps an unembedded Helvetica out of the file.
    first_font: Any = typefaces.faces(Font())[0].name
    canvas = Canvas(file, invariant=True, pageCompression=1, initialFontName=first_font)
    # A book writes the same few numbers over and over.
    glyphs = lru_cache(maxsize=4096)(partial(_glyphs, canvas, typefaces))
    for number, page in enumerate(pages, 1):
        canvas.setPageSize((page.width, page.height))
        _draw(canvas, page, typefaces, glyphs)
        if metadata is not None:
            _navigation(canvas, page, number)
        canvas.showPage()
    # reportlab's own record would add "untitled", "anonymous" and a made-up date.
    fields = {key: pdfdoc.PDFString(value) for key, value in (metadata or {}).items() if value}
    info = canvas._doc.info  # type: ignore[attr-defined]
    info.format = pdfdoc.PDFDictionary(fields).format
    canvas.save()
    return sealed(file.getvalue())


def _draw(canvas: Canvas, page: Page, typefaces: Typefaces, glyphs: Glyphs) -> None:
    ink = None
    for mark in page.marks:
        if isinstance(mark, Path | Text) and mark.style is not ink:
            ink = mark.style
            canvas.addLiteral(_ink_operators(ink))
        if isinstance(mark, Path):
            canvas.addLiteral(_path_operators(mark, page.height))
        elif isinstance(mark, Text):
            canvas.addLiteral(_text_operators(mark, page.height, typefaces, glyphs))
        elif isinstance(mark, Picture):
            image = ImageReader(io.BytesIO(mark.jpeg))
            canvas.drawImage(image, mark.x, page.height - mark.y - mark.height, mark.width, mark.height)


@lru_cache(maxsize=256)
def _ink_operators(ink: Ink) -> str:
    def colour(value: Colour) -> str:  # a grey stays a grey: printers charge for RGB as colour
        return f"{value.red:.3f} g" if value.is_grey else "{:.3f} {:.3f} {:.3f} rg".format(*value)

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
    return " ".join([*operators, _PAINT[path.style.fill is not None, path.style.stroke is not None]])


def _text_operators(text: Text[Ink], height: float, typefaces: Typefaces, glyphs: Glyphs) -> str:
    font = text.style.font
    back = text.align * typefaces.width(text.text, text.size, font)  # from the anchor to the start of the baseline
    down = typefaces.cap_height(text.size, font) / 2
    cos, sin = math.cos(math.radians(text.angle)), math.sin(math.radians(text.angle))
    x, y = text.x - back * cos - down * sin, height - text.y + back * sin - down * cos
    turn = f"{cos:.5f} {-sin:.5f} {sin:.5f} {cos:.5f}" if text.angle else "1 0 0 1"
    return f"q {turn} {x:.2f} {y:.2f} cm {glyphs(text.text, font, round(text.size, 2))} Q"


def _glyphs(canvas: Canvas, typefaces: Typefaces, text: str, font: Font, size: float) -> str:
    """The operators that write `text` at the origin."""
    writer = canvas.beginText()
    for face, run in typefaces.runs(text, font):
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
