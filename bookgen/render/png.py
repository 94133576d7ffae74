"""Pages to pixels. They go by way of the PDF, so an image shows just what would be printed."""

import io
import math
from collections.abc import Sequence
from contextlib import closing

from PIL import Image

from bookgen.core.errors import BookgenError
from bookgen.core.page import Page
from bookgen.core.seal import sealed
from bookgen.reading.pictures import MOST_PIXELS
from bookgen.render.pdf import pdf_bytes
from bookgen.theme.typefaces import Typefaces

DPI = 300


def rasterise(page: Page, typefaces: Typefaces, width: int, *, transparent: bool = False) -> Image.Image:
    """The page, exactly `width` pixels wide."""
    import pypdfium2  # only here: a book without images need not load it

    height = round(page.height * width / page.width)
    if width * height > MOST_PIXELS:
        raise BookgenError(f"{width} by {height} pixels is over the limit of 40 megapixels. Lower `px`.", field="px")
    with closing(pypdfium2.PdfDocument(pdf_bytes([page], typefaces))) as document:
        # pdfium rounds sizes up, so aim a hair low.
        bitmap = document[0].render((width - 0.01) / page.width, fill_color=(255, 255, 255, 0 if transparent else 255))
        image: Image.Image = bitmap.to_pil().crop((0, 0, width, height))
    return image


def png_bytes(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
    return sealed(file.getvalue())


def contact_sheet(pages: Sequence[Page], typefaces: Typefaces) -> bytes:
    """Small pages side by side, as one PNG."""
    return sheet_of([rasterise(page, typefaces, 560) for page in pages])


def sheet_of(images: Sequence[Image.Image], most_across: int = 6) -> bytes:
    columns, gap = math.ceil(len(images) / math.ceil(len(images) / most_across)), 24
    across, down = images[0].width + gap, images[0].height + gap
    sheet = Image.new("RGB", (columns * across + gap, math.ceil(len(images) / columns) * down + gap), "#c8c8c8")
    for at, image in enumerate(images):
        sheet.paste(image, (gap + at % columns * across, gap + at // columns * down))
    return png_bytes(sheet)
