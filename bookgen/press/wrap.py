"""The wrap: the one sheet that a cover is printed on, with back, spine, front and bleed. Lengths are in points."""

from dataclasses import dataclass

from bookgen.core.drawing import Box
from bookgen.core.page import INCH
from bookgen.press.paper import Paper
from bookgen.press.printers import BARCODE, BARCODE_INSET, BLEED, SMALLEST_TYPE, Printer

_BLEED = BLEED * INCH


@dataclass(frozen=True)
class Wrap:
    trim: Paper
    spine: float
    spine_text: float  # how much of the spine's width text may take; 0 for a book too thin for any

    @property
    def width(self) -> float:
        return 2 * (self.trim.width + _BLEED) + self.spine

    @property
    def height(self) -> float:
        return self.trim.height + 2 * _BLEED

    @property
    def back(self) -> Box:
        return Box(_BLEED, _BLEED, *self.trim)

    @property
    def front(self) -> Box:
        return Box(_BLEED + self.trim.width + self.spine, _BLEED, *self.trim)

    @property
    def art_box(self) -> Box:
        return Box(self.front.x, 0, self.trim.width + _BLEED, self.height)

    @property
    def barcode(self) -> Box:
        width, height, inset = BARCODE[0] * INCH, BARCODE[1] * INCH, BARCODE_INSET * INCH
        return Box(_BLEED + self.trim.width - inset - width, self.height - _BLEED - inset - height, width, height)

    @property
    def spine_type(self) -> float:
        """The size of the spine's text, or 0 if even the smallest type would not fit."""
        size = min(self.spine_text / 1.05, 22)
        return size if size >= SMALLEST_TYPE else 0

    @property
    def safe(self) -> float:
        """How far text keeps from the trim and the spine."""
        return max(0.5 * INCH, self.trim.width * 0.08)


def wrap_for(printer: Printer, trim: Paper, pages: int, stock: str) -> Wrap:
    spine = printer.spine(pages, stock) * INCH
    has_text = pages >= printer.spine_text_from
    return Wrap(trim, spine, spine - 2 * printer.spine_clearance * INCH if has_text else 0)
