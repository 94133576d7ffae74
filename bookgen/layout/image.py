"""One puzzle alone on a page of its own shape, for export as an image."""

import math

from bookgen.core.page import INCH, Page
from bookgen.layout.exhibit import Exhibit, Figure

WIDTH = 5 * INCH
_MARGIN = 14


def plain_image(figure: Figure) -> Page:
    width = WIDTH - 2 * _MARGIN
    block = Exhibit(figure).block(width, width / (figure.footprint.width + 0.2))
    pixel = figure.setting.pixel or 1
    height = pixel * math.ceil((block.height + 2 * _MARGIN) / pixel - 1e-6)
    return Page(WIDTH, height, list(block.paint(_MARGIN, _MARGIN)))
