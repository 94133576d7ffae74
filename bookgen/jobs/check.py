"""The print check. It reads the finished PDF, not the layout's intentions, and proves every puzzle again."""

import hashlib
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image, ImageChops

from bookgen.core.drawing import Drawing, Text
from bookgen.core.errors import BookgenError, located
from bookgen.core.page import INCH, Page
from bookgen.core.run import Run
from bookgen.core.version import __version__
from bookgen.jobs.destinations import key_path
from bookgen.making.gate import each_reconfirmed
from bookgen.making.record import Position, Record
from bookgen.press.paper import Paper, parse_paper
from bookgen.press.printers import SMALLEST_TYPE, Printer, printer_named
from bookgen.publishing.bookfile import Book, read_book
from bookgen.publishing.figures import figure_of
from bookgen.publishing.images import Shot
from bookgen.publishing.theming import theme_for
from bookgen.reading.text import read_bytes
from bookgen.render.pdf import pdf_bytes
from bookgen.render.proof import SCALE, Document, Proof
from bookgen.requests.request import CheckRequest
from bookgen.theme.theme import Theme

TOPICS = ("files", "pages", "margins", "fonts", "type", "lines", "ink", "puzzles", "placement")


@dataclass
class Report:
    """For each topic, what was found, and the faults."""

    found: dict[str, str] = field(default_factory=dict)
    faults: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    least: dict[str, float] = field(default_factory=lambda: defaultdict(lambda: math.inf))

    def at_least(self, topic: str, what: str, value: float, limit: float, unit: str, page: int) -> None:
        self.least[what] = min(self.least[what], value)
        if value < limit - 0.01:
            self.faults[topic].append(f"page {page}: {what} is {value:.2f} {unit}, under {limit:g}")


class _Shown(NamedTuple):
    """A drawing that a page should hold."""

    name: str
    drawing: Drawing
    at: Position


def check(request: CheckRequest, run: Run) -> Report:
    pdf = request.source.with_suffix(".pdf") if request.source.suffix.lower() == ".json" else request.source
    with located(pdf):
        data = read_bytes(pdf, megabytes=650)
    if not pdf.with_suffix(".json").exists():
        raise BookgenError(f"{pdf} has no .json beside it. Check a book or worksheet, not its cover or key.")
    book, report = read_book(pdf.with_suffix(".json")), Report()
    printer, theme = printer_named(request.printer or book.edition.printer), theme_for(book.edition, book.sources)
    report.found["files"] = f"the PDF is the one that {pdf.with_suffix('.json').name} describes"
    if hashlib.sha256(data).hexdigest() != book.pdf_sha256:
        report.faults["files"].append("the PDF and the .json are from different runs, or the PDF was edited")
    sound = _check_puzzles(book, report, run)
    shots = [Shot(record, answer) for record in sound for answer in (False, True)]
    proofing = _Proofing(book, theme, printer, report)
    with located(pdf), closing(Document(data)) as document:
        proofing.length(document)
        proofing.pages(document, [shot for shot in shots if not (shot.answer and book.is_worksheet)], run)
    if book.is_worksheet:
        key = key_path(pdf)
        with located(key), closing(Document(data := read_bytes(key, megabytes=650))) as document:
            if hashlib.sha256(data).hexdigest() != book.key_sha256:
                report.faults["files"].append("the key and the .json are from different runs, or the key was edited")
            proofing.pages(document, [shot for shot in shots if shot.answer], run)
    least = report.least
    report.found |= {
        "margins": f"inside {least['the inside margin']:.2f} in, others {least['an outer margin']:.2f} in",
        "fonts": "all embedded",
        "type": f"smallest {least['type']:.1f} pt",
        "lines": f"thinnest {least['a line']:.2f} pt",
        "ink": "grey only, and no links, bookmarks or metadata" if printer.binds else "no rules for home printing",
        "placement": "each puzzle and answer is on its page"
        + ("" if book.laid_out_by == __version__ else " (by its text alone: another release drew it)"),
    }
    return report


def _check_puzzles(book: Book, report: Report, run: Run) -> list[Record]:
    """Gives the puzzles that are sound."""
    sound: list[Record] = []
    first: dict[object, int] = {}
    for record in each_reconfirmed(book.puzzles, run):
        if isinstance(record, BookgenError):
            report.faults["puzzles"].append(str(record).rstrip("."))
            continue
        sound.append(record)
        if (key := (record.id, record.sheet if book.same_for_all else None)) in first:
            report.faults["puzzles"].append(f"puzzle {record.number} repeats puzzle {first[key]}")
        first.setdefault(key, record.number)
    report.found["puzzles"] = f"{len(sound)}, none repeated, each with exactly one answer"
    return sound


@dataclass(frozen=True)
class _Proofing:
    """The checks on a document, and what they go by."""

    book: Book
    theme: Theme
    printer: Printer
    report: Report

    @property
    def paper(self) -> Paper:
        return Paper(*self.book.page_size) if self.book.page_size else parse_paper(self.book.edition.paper)

    def length(self, document: Document) -> None:
        pages, faults, printer = len(document), self.report.faults["pages"], self.printer
        self.report.found["pages"] = f"{pages} of {self.paper}, for {printer.name}"
        if pages != self.book.pages:
            faults.append(f"the PDF has {pages} pages, and the .json says {self.book.pages}")
        if printer.binds and pages % 2:
            faults.append(f"{pages} is an odd number of pages")
        if fault := printer.length_fault(pages, self.paper, self.book.edition.stock):
            faults.append(fault.rstrip("."))
        if printer.binds and document.has_extras():
            self.report.faults["ink"].append("the PDF has bookmarks or metadata")

    def pages(self, document: Document, expected: Sequence[Shot], run: Run) -> None:
        by_page, faults = defaultdict(list), self.report.faults["placement"]
        for record, answer in expected:
            page, at = (record.answer_page, record.answer_at) if answer else (record.page, record.at)
            name = f"{'answer' if answer else 'puzzle'} {record.number}"
            if page is None or at is None or not 1 <= page <= len(document) or not all(0 <= n < 4000 for n in at):
                faults.append(f"{name} has no page in the PDF")
            else:
                by_page[page].append((name, figure_of(record, self.theme, answer), at))
        with run.stage("Reading pages", len(document)) as tick:
            for number, proof in enumerate(document.proofs(), 1):
                self._rules(proof, number, len(document))
                shown = [_Shown(name, figure.draw(), at) for name, figure, at in by_page[number]]
                faults += (f"{name} is not on page {number}" for name in self._missing(proof, shown))
                tick()

    def _rules(self, proof: Proof, page: int, pages: int) -> None:
        report, printer = self.report, self.printer
        if math.dist((proof.width, proof.height), self.paper) > 0.5:
            report.faults["pages"].append(f"page {page} is {Paper(proof.width, proof.height)}")
        if box := proof.image.point(lambda grey: 255 * (grey < 248)).getbbox():
            left, top, right, bottom = (edge / SCALE / INCH for edge in box)
            right, bottom = proof.width / INCH - right, proof.height / INCH - bottom
            inside, outside = (left, right) if page % 2 else (right, left)
            report.at_least("margins", "the inside margin", inside, printer.inside_margin(pages), "in", page)
            report.at_least("margins", "an outer margin", min(outside, top, bottom), printer.margin, "in", page)
        for font in sorted({text.font for text in proof.lettering if not text.embedded}):
            report.faults["fonts"].append(f"page {page}: {font} is not embedded")
        smallest = min((text.size for text in proof.lettering), default=math.inf)
        report.at_least("type", "type", smallest, max(SMALLEST_TYPE, self.theme.type.smallest), "pt", page)
        report.at_least("lines", "a line", min(proof.line_widths, default=math.inf), printer.thinnest, "pt", page)
        if printer.binds and (proof.coloured or proof.annotated):
            report.faults["ink"].append(f"page {page} has {'colour' if proof.coloured else 'links or annotations'}")

    def _missing(self, proof: Proof, shown: Sequence[_Shown]) -> Iterator[str]:
        """The drawings whose text is not on the page, or whose place does not look like a fresh drawing."""
        fresh = None
        if shown and self.book.laid_out_by == __version__ and math.dist(self.paper, (proof.width, proof.height)) < 1:
            marks = [mark for _, drawing, at in shown for mark in self.theme.drawn(drawing.all_shapes, *at)]
            with closing(Document(pdf_bytes([Page(*self.paper, marks)], self.theme.typefaces))) as document:
                fresh = document.image(0)
        everything = _letters(text.text for text in proof.lettering)
        for name, drawing, (x, y, cell) in shown:
            box = x, y, x + drawing.width * cell, y + drawing.height * cell
            inside = (text.text for text in proof.lettering if box[0] < text.x < box[2] and box[1] < text.y < box[3])
            has_text = _letters(inside) == _letters(shape.text for shape in drawing.shapes if isinstance(shape, Text))
            if not has_text or (
                fresh and (_letters(drawing.prose) not in everything or _differ(proof.image, fresh, box))
            ):
                yield name


def _letters(texts: Iterator[str] | Sequence[str]) -> str:
    return re.sub(r"[\s\x02\ufffe-]", "", "".join(texts))  # pdfium marks a hyphen at a line's end in its own way


def _differ(one: Image.Image, other: Image.Image, box: tuple[float, float, float, float]) -> bool:
    left, top, right, bottom = (round(min(edge, 4000) * SCALE) for edge in box)
    difference = ImageChops.difference(*(image.crop((left, top, right, bottom)) for image in (one, other)))
    return sum(difference.histogram()[100:]) > 2
