"""What a PDF says."""

from contextlib import closing

import pypdfium2


def page_texts(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [page.get_textpage().get_text_range().replace("\r\n", "\n") for page in document]


def flowing_texts(pdf):
    """Each page's text as one line."""
    return [" ".join(text.split()) for text in page_texts(pdf)]
