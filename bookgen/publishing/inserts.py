"""The author's own pages: read them, and find their places in the book."""

import dataclasses
import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from bookgen.core.errors import BookgenError, about, excerpt, located, unknown
from bookgen.core.page import INCH, Inset, Picture
from bookgen.core.passage import Passage
from bookgen.core.run import Note
from bookgen.layout.documents.interior import Interior
from bookgen.layout.manuscript import Insert, PdfPage, Photograph, QrCode
from bookgen.press.printers import LEAST_DPI
from bookgen.reading.pictures import open_picture
from bookgen.reading.prose import tidy
from bookgen.reading.text import read_bytes, read_text
from bookgen.render.codes import qr_code
from bookgen.requests.edition import Edition, OwnPage
from bookgen.theme.palette import Inking
from bookgen.theme.photos import encoded, opaque
from bookgen.theme.theme import Theme

_MOST_PAGES = 200
_MEGABYTES = 50
_LONGEST_TEXT = 500_000  # characters, which is more than those pages hold
_LONGEST_QR = 500  # characters: more makes squares too fine to print
_LARGEST_PICTURE = 5100  # pixels a side
_TEXTS, _PICTURES = (".md", ".markdown", ".txt"), (".png", ".jpg", ".jpeg")


def with_texts(edition: Edition) -> Edition:
    """The edition with its Markdown read in, so that the book's file holds it. A folder stays only if it is needed."""
    if len(edition.page) > _MOST_PAGES:
        raise _too_many(len(edition.page))
    pages = []
    for number, page in enumerate(edition.page, 1):
        with about("page"), located(f"page {number}"):
            pages.append(_with_text(page))
    return replace(edition, page=tuple(pages))


def _with_text(page: OwnPage) -> OwnPage:
    if (page.file is not None and page.text is not None) or not (page.file or page.text or page.qr):
        raise BookgenError("give it a 'file' or a 'text', and not both.")
    if page.file and (path := Path(page.file)).suffix.lower() in _TEXTS:
        with located(path):
            page = replace(page, file=None, text=read_text(path), folder=str(path.parent))
            if not (page.text or "").strip() and not page.qr:
                raise BookgenError("is empty.")
    elif page.file and Path(page.file).suffix.lower() not in (*_PICTURES, ".pdf"):
        raise BookgenError(f"{page.file} is not Markdown (.md), a PNG, a JPEG or a PDF. Save it as one of those.")
    if len(page.text or "") > _LONGEST_TEXT:
        raise BookgenError(f"its text is over the limit of {_LONGEST_TEXT:,} characters.")
    return page if "![" in (page.text or "") else replace(page, folder=None)


def _too_many(pages: int) -> BookgenError:
    return BookgenError(f"{pages} pages of your own are over the limit of {_MOST_PAGES}.", "page")


def inserts_of(edition: Edition, theme: Theme, sections: Sequence[str]) -> list[Insert]:
    inserts = []
    for number, page in enumerate(edition.page, 1):
        with about("page"), located(f"page {number}"):
            inserts.append(dataclasses.replace(_read(page, theme), at=_place(page.at, sections)))
    if (count := sum(len(insert.whole) or 1 for insert in inserts)) > _MOST_PAGES:
        raise _too_many(count)
    return inserts


def _place(at: str, sections: Sequence[str]) -> str | int:
    titles, wanted = [title.casefold() for title in sections], tidy(at).casefold()
    if wanted in ("front", "back"):
        return wanted
    if wanted not in titles:
        raise unknown("place", at, ["front", "back", *sections])
    return titles.index(wanted)


@lru_cache(maxsize=_MOST_PAGES)
def _read(page: OwnPage, theme: Theme) -> Insert:
    """Once for each run, since each has its own theme."""
    flowing = list(_flowing(page.text, Path(page.folder or ""), theme)) if page.text else []
    whole: Sequence[Photograph | PdfPage] = []
    if page.file:
        path = Path(page.file)
        whole = _pdf_pages(path) if path.suffix.lower() == ".pdf" else [_photograph(path, theme.inking)]
    headings = (part.text.replace("\n", " ") for part in flowing if isinstance(part, Passage) and part.heading)
    title = next(headings, "") if page.title is None else tidy(page.title)
    if page.qr is not None and not 1 <= len(page.qr.encode()) <= _LONGEST_QR:
        raise BookgenError(f"'qr' takes 1 to {_LONGEST_QR} characters.")
    for text in (title, tidy(page.qr or "")):
        theme.typefaces.check(text)
    return Insert(page.at, title, flowing, whole, QrCode(tidy(page.qr), *qr_code(page.qr)) if page.qr else None)


def _flowing(text: str, folder: Path, theme: Theme) -> Iterator[Passage | Photograph]:
    from bookgen.reading.markdown import read_markdown

    for part in read_markdown(text):
        if isinstance(part, Passage):
            theme.typefaces.check(part.text)
            yield part
        elif "://" in part.path:
            raise BookgenError(
                f"the picture {excerpt(part.path)} is on the web. Save it beside the text, and name that."
            )
        else:
            yield _photograph(folder / part.path, theme.inking)


def _photograph(path: Path, inking: Inking) -> Photograph:
    warnings: list[str] = []
    with located(path):
        picture = open_picture(path, warnings.append)
    picture.thumbnail((_LARGEST_PICTURE, _LARGEST_PICTURE))
    return Photograph(encoded(opaque(picture), inking), *picture.size, str(path), tuple(warnings))


def _pdf_pages(path: Path) -> list[PdfPage]:
    from bookgen.render.insets import page_count, page_sizes

    with located(path):
        pdf = read_bytes(path, megabytes=_MEGABYTES)
        if (count := page_count(pdf)) > _MOST_PAGES:
            raise _too_many(count)
        sizes = page_sizes(pdf)
        if not sizes or min(map(min, sizes)) < 1:
            raise BookgenError("has no page to print.")
        return [PdfPage(pdf, index, *size, str(path)) for index, size in enumerate(sizes)]


def note_doubts(interior: Interior, edition: Edition, note: Note) -> None:
    """Say what of the author's pages may not print as they hope. Refuse more of them than the limit."""
    numbers = [number for number, leaf in enumerate(interior.leaves, 1) if leaf.role == "insert"]
    if len(numbers) > _MOST_PAGES:
        raise _too_many(len(numbers))
    theme = interior.frame.theme
    parts = [
        part for page in edition.page for insert in [_read(page, theme)] for part in (*insert.flowing, *insert.whole)
    ]
    photographs = {part.data: part for part in parts if isinstance(part, Photograph)}
    pdf_pages = {(part.pdf, part.at): part for part in parts if isinstance(part, PdfPage)}
    doubts: list[str] = []
    for mark in (mark for number in numbers for mark in interior.frame.page(interior.leaves[number - 1], number).marks):
        if isinstance(mark, Picture) and (photograph := photographs.get(mark.data)):
            doubts += photograph.warnings
            if (dpi := photograph.width / mark.width * INCH) < LEAST_DPI - 0.5:
                doubts.append(f"Warning: {photograph.name} gives only {dpi:.0f} dpi, and may print blurred.")
        elif isinstance(mark, Inset) and not math.isclose(
            mark.box.width, (page := pdf_pages[mark.pdf, mark.index]).width, abs_tol=2
        ):
            doubts.append(f"{page.name} was not made for this paper, so it is scaled to fit within the margins.")
    for name, pdf in {part.name: part.pdf for part in pdf_pages.values()}.items():
        doubts += _pdf_doubts(name, pdf, theme.inking)
    for doubt in dict.fromkeys(doubts):
        note(doubt)


def _pdf_doubts(name: str, pdf: bytes, inking: Inking) -> Iterator[str]:
    from bookgen.render.proof import Document

    with located(name), closing(Document(pdf)) as document:
        for proof in document.proofs():
            if proof.coloured and inking != Inking.COLOUR:
                yield f"Warning: {name} has colour, which stays as it is in this {inking} book. Save it in grey."
            if fonts := sorted({text.font for text in proof.lettering if not text.embedded}):
                yield f"Warning: {name} does not embed the font {fonts[0]}, and printers refuse that."
            if proof.annotated:
                yield f"The links, comments and form fields of {name} are left out."
