"""Users' PDF pages, laid on pages of ours. Their text and lines stay as they are; links and forms are left out."""

import io
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pypdf import PageObject, PdfReader, PdfWriter, Transformation

from bookgen.core.errors import BookgenError
from bookgen.core.page import Inset

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # what it can mend is no news, and what it cannot is an error


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Exception:  # pypdf raises whatever a strange file trips it into
        raise BookgenError("is damaged, locked with a password, or not a PDF.") from None


def page_count(pdf: bytes) -> int:
    with _reading():
        return len(PdfReader(io.BytesIO(pdf)).pages)


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """As a reader shows them, turned and cropped."""
    with _reading():
        boxes = [_upright(page).cropbox for page in PdfWriter(clone_from=io.BytesIO(pdf)).pages]
        return [(abs(box.width), abs(box.height)) for box in boxes]


def with_insets(ours: bytes, insets: Sequence[tuple[int, Inset]]) -> bytes:
    """Each inset comes with the index of our page."""
    book, file = PdfWriter(clone_from=io.BytesIO(ours), keep_initial_header=True), io.BytesIO()
    sources = {pdf: PdfWriter(clone_from=io.BytesIO(pdf)) for pdf in {inset.pdf for _, inset in insets}}
    for index, inset in insets:
        page, theirs = book.pages[index], _upright(sources[inset.pdf].pages[inset.index])
        theirs.pop("/Annots", None)
        crop, box = theirs.cropbox, inset.box
        fitted = Transformation().translate(-crop.left, -crop.bottom).scale(box.width / crop.width)
        page.merge_transformed_page(theirs, fitted.translate(box.x, page.mediabox.height - box.bottom))
        page.compress_content_streams()
    book.write(file)
    return file.getvalue()


def _upright(page: PageObject) -> PageObject:
    if page.rotation:
        page.transfer_rotation_to_content()
    return page
