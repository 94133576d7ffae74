"""What of the author's own pages may not print as they hope."""

from collections.abc import Iterator, Sequence
from contextlib import closing

from bookgen.core.errors import located
from bookgen.core.page import INCH, Inset, Mark, Picture
from bookgen.core.run import Note
from bookgen.layout.documents.interior import Interior
from bookgen.layout.manuscript import PdfPage, Photograph
from bookgen.press.printers import LEAST_DPI
from bookgen.publishing.inserts import check_count, read_insert
from bookgen.requests.edition import Edition
from bookgen.theme.palette import Inking


def note_doubts(interior: Interior, edition: Edition, note: Note) -> None:
    theme = interior.frame.theme
    numbered = [(number, leaf) for number, leaf in enumerate(interior.leaves, 1) if leaf.role == "insert"]
    check_count(len(numbered))
    marks = [mark for number, leaf in numbered for mark in interior.frame.page(leaf, number).marks]
    inserts = [read_insert(page, theme) for page in edition.page]
    doubts: list[str] = []
    for part in (part for insert in inserts for part in (*insert.flowing, *insert.whole)):
        if isinstance(part, Photograph):
            doubts += _of_photograph(part, marks)
        elif isinstance(part, PdfPage):
            doubts += _of_scale(part, marks)
            doubts += _of_pdf(part.name, part.pdf, theme.inking) if part.at == 0 else ()
    for doubt in dict.fromkeys(doubts):
        note(doubt)


def _of_photograph(photograph: Photograph, marks: Sequence[Mark]) -> Iterator[str]:
    yield from photograph.warnings
    width = max(mark.width for mark in marks if isinstance(mark, Picture) and mark.data == photograph.data)
    if (dpi := photograph.width / width * INCH) < LEAST_DPI - 0.5:
        yield f"Warning: {photograph.name} gives only {dpi:.0f} dpi, and may print blurred."


def _of_scale(page: PdfPage, marks: Sequence[Mark]) -> Iterator[str]:
    boxes = (mark.box for mark in marks if isinstance(mark, Inset) and mark.pdf is page.pdf and mark.index == page.at)
    if any(abs(box.width - page.width) > 2 for box in boxes):
        yield f"{page.name} is scaled to fit within the margins, since it is of another size or has a QR code under it."


def _of_pdf(name: str, pdf: bytes, inking: Inking) -> Iterator[str]:
    from bookgen.render.proof import Document

    with located(name), closing(Document(pdf)) as document:
        for proof in document.proofs():
            if proof.coloured and inking != Inking.COLOUR:
                yield f"Warning: {name} has colour, which stays as it is in this {inking} book. Save it in grey."
            if fonts := sorted({text.font for text in proof.lettering if not text.embedded}):
                yield f"Warning: {name} does not embed the font {fonts[0]}, and printers refuse that."
            if proof.annotated:
                yield f"The links, comments and form fields of {name} are left out."
