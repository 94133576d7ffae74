"""Codes for machines to read, as dark rectangles in units of the code's narrowest bar."""

from typing import Any

from bookgen.core.drawing import Box


def qr_code(text: str) -> tuple[int, list[Box]]:
    """Its side, with the quiet border, and its runs of dark squares."""
    import segno

    rows = [list(row) for row in segno.make_qr(text, error="m").matrix_iter(border=4)]
    return len(rows), [Box(x, y, 1, 1) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark]


def ean13_bars(digits: str) -> list[tuple[float, float]]:
    """Where each bar starts and how wide it is, in a code 95 units wide."""
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    widget: Any = Ean13BarcodeWidget(digits[:12], barWidth=1, humanReadable=False, quiet=False)
    bars = [shape for shape in widget.draw().contents if shape.fillColor is not None]
    return [(bar.x - bars[0].x, bar.width) for bar in bars]
