"""Pages to pixels. They go by way of the PDF, so an image shows just what would be printed."""

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Literal, get_args

import png
from PIL import Image

from bookgen.core.errors import BookgenError
from bookgen.core.page import Page
from bookgen.core.seal import sealed
from bookgen.reading.pictures import MOST_PIXELS
from bookgen.render.pdf import pdf_bytes
from bookgen.theme.typefaces import Typefaces

DPI = 300

Mode = Literal["L", "RGB", "RGBA"]  # grey, colour, or colour on a clear ground


def rasterise(page: Page, typefaces: Typefaces, width: int) -> Image.Image:
    (image,) = rasterised([page], typefaces, width)
    return image


def rasterised(pages: Sequence[Page], typefaces: Typefaces, width: int, mode: Mode = "RGB") -> Iterator[Image.Image]:
    """Each page, exactly `width` pixels wide. They share one PDF, and so the cost of its fonts."""
    import pypdfium2  # only here: a book without images need not load it

    heights = [round(page.height * width / page.width) for page in pages]
    if width * max(heights) > MOST_PIXELS:
        problem = f"{width} by {max(heights)} pixels is over the limit of 40 megapixels."
        raise BookgenError(f"{problem} Lower `px`.", field="px")
    ground = (255, 255, 255, 0 if mode == "RGBA" else 255)
    with closing(pypdfium2.PdfDocument(pdf_bytes(pages, typefaces))) as document:
        for at, (page, height) in enumerate(zip(pages, heights, strict=True)):
            scale = (width - 0.01) / page.width  # pdfium rounds sizes up, so aim a hair low
            bitmap = document[at].render(scale, fill_color=ground, grayscale=mode == "L", rev_byteorder=True)
            yield bitmap.to_pil().crop((0, 0, width, height))


def png_bytes(image: Image.Image) -> bytes:
    """By pypng, in half of Pillow's time: Pillow tries filters on every row, which gain nothing on line art."""
    image = image if image.mode in get_args(Mode) else image.convert("RGB")
    per_metre, file, data = round(DPI / 0.0254), io.BytesIO(), memoryview(image.tobytes())
    density = {"x_pixels_per_unit": per_metre, "y_pixels_per_unit": per_metre, "unit_is_meter": True}
    writer = png.Writer(*image.size, greyscale=image.mode == "L", alpha=image.mode == "RGBA", compression=3, **density)
    row = len(data) // image.height
    writer.write_packed(file, (data[at : at + row] for at in range(0, len(data), row)))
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
