"""Make the cover of a finished book."""

import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace
from PIL import Image, ImageColor, ImageOps

from bookgen.core.errors import BookgenError, excerpt, located
from bookgen.core.files import staged
from bookgen.core.page import INCH
from bookgen.jobs.destinations import free_name, is_folder, with_suffix
from bookgen.layout.documents.cover import Box, Jacket, Sheet, cover_page
from bookgen.making.gate import reconfirmed
from bookgen.making.orders import Note
from bookgen.making.record import Record
from bookgen.press.paper import parse_paper
from bookgen.press.printers import LEAST_DPI, printer_named
from bookgen.publishing.bookfile import Book, read_book
from bookgen.publishing.compose import figure_of, titles
from bookgen.publishing.theming import classic_setting, fonts_for, reflowed, setting_for, tidy
from bookgen.reading.pictures import open_picture
from bookgen.render.pdf import pdf_bytes
from bookgen.render.png import png_bytes, rasterise
from bookgen.theme.palette import PETROL, Rgb

_LISTING_HEIGHT = 2560  # pixels
_LARGE_PRINT = 18  # points


@dataclass(frozen=True)
class Cover:
    files: Sequence[Path]
    sheet: Sheet


def make_cover(
    source: Path, out: Path | None, image: Path | None, colour: str | None, changes: dict[str, str], note: Note
) -> Cover:
    book = read_book(source)
    book = replace(book, design=replace(book.design, **changes))
    sheet, fonts = _sheet(book, note), fonts_for(book.design)
    inside = setting_for(book.design, book.sources)
    setting = classic_setting(book.design, book.sources)
    words, levels = setting.words, Counter(record.level for record in book.puzzles)
    with located(source):
        samples = reconfirmed(_samples(book.puzzles))
    jacket = Jacket(
        *titles(book, words),
        author=tidy(book.design.author),
        blurb="\n".join([reflowed(book.design.back_cover), words("cover.blurb")]),
        badge=(str(len(book.puzzles)), words("cover.puzzles", count=len(book.puzzles))),
        ribbon=words("cover.large_print") if inside.size("smallest") >= _LARGE_PRINT else "",
        levels=[(level, f"{words(f'levels.{level.label}')} · {levels[level]}") for level in sorted(levels)],
        samples=[figure_of(record, setting, answer=False) for record in samples],
        colour=_rgb(colour) if colour else PETROL,
        art=_art(image, sheet.art_box, note) if image else None,
    )
    for text in (jacket.title, jacket.subtitle, jacket.author, jacket.blurb):
        fonts.check(text)
    page, pdf = cover_page(setting, sheet, jacket), _path(source, out)
    files = [pdf, pdf.with_suffix(".png")]
    with staged(files, [source, source.with_suffix(".pdf"), *([image] if image else [])]) as drafts:
        drafts[0].write_bytes(pdf_bytes([page], fonts))
        scale, (x, y, width, height) = _LISTING_HEIGHT / max(sheet.trim), sheet.front
        whole = rasterise(page, fonts, round(page.width * scale))
        left, top = round(x * scale), round(y * scale)
        drafts[1].write_bytes(
            png_bytes(whole.crop((left, top, left + round(width * scale), top + round(height * scale))))
        )
    return Cover(files, sheet)


def _sheet(book: Book, note: Note) -> Sheet:
    design = book.design
    printer, paper = printer_named(design.printer), parse_paper(design.paper)
    if book.key_sha256 or design.booklet:
        raise BookgenError("a worksheet or booklet has no spine to cover. Build the puzzles as a plain book first.")
    if not 1 <= book.pages <= 10_000:
        raise BookgenError("the book file gives no page count. Build the book again.")
    if not printer.binds:
        note(
            "The book was laid out for home printing, so its spine follows KDP's rule. Build with --printer to sell it."
        )
    elif fault := printer.length_fault(book.pages, paper, design.stock):
        raise BookgenError(fault)
    spine = printer.spine(book.pages, design.stock) * INCH
    has_text = book.pages >= printer.spine_text_from
    return Sheet(paper, spine, spine - 2 * printer.spine_clearance * INCH if has_text else 0)


def _samples(records: Sequence[Record]) -> list[Record]:
    """Four puzzles, of different kinds where the book has them, and otherwise from all through it."""
    kinds = list({record.kind: record for record in reversed(records)}.values())[::-1]
    spread = [records[len(records) * quarter // 4] for quarter in (1, 2, 3, 0)]
    return [*kinds[:4], *spread][:4]


def _rgb(colour: str) -> Rgb:
    try:
        is_bare_hex = len(colour) == 6 and not colour.lower().strip("0123456789abcdef")
        red, green, blue = ImageColor.getrgb("#" * is_bare_hex + colour)[:3]
    except ValueError:
        raise BookgenError(
            f"{excerpt(colour)} is not a colour. Use a name such as teal, or a code such as 14506e."
        ) from None
    return min(1, red / 255), min(1, green / 255), min(1, blue / 255)


def _art(path: Path, box: Box, note: Note) -> bytes:
    """The author's image, cropped to fill the front, and flattened because printers refuse transparency."""
    with located(path):
        picture = open_picture(path)
    dpi = min(picture.width / box.width, picture.height / box.height) * INCH
    if dpi < LEAST_DPI - 0.5:
        needed = f"{round(box.width / INCH * LEAST_DPI)}x{round(box.height / INCH * LEAST_DPI)}"
        note(f"Warning: {path} gives only {dpi:.0f} dpi and may print blurred. {LEAST_DPI} dpi needs {needed} pixels.")
    scale = min(dpi, 2 * LEAST_DPI) / INCH
    picture = ImageOps.fit(picture, (max(1, round(box.width * scale)), max(1, round(box.height * scale))))
    file = io.BytesIO()
    Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB").save(
        file, "JPEG", quality=95
    )
    return file.getvalue()


def _path(source: Path, out: Path | None) -> Path:
    """By default beside the book. That replaces an earlier cover, but never a book."""
    if out and not is_folder(out):
        return with_suffix(out, ".pdf")
    default = (out or source.parent) / f"{source.stem}-cover.pdf"
    return free_name(default, lambda path: not path.with_suffix(".json").exists())
