"""Remake the README's pictures with bookgen itself: python docs/pictures.py"""

import json
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import bookgen
from bookgen.cli import run
from bookgen.kinds import FAMILIES

PAGE = (408, 528)
BOOKS = [  # the options of each, and which of its puzzles to show
    ("--title Hidoku --volume 2 --count 100", 46),
    ("--kind wordsearch --words christmas --count 60 --template large-print --title Christmas_Word_Search", 2),
    ("--size 11 --shape heart --count 40 --template kids --ink colour --ages 8-10 --title Heart_Trails", 6),
    ("--kind sudoku --count 120 --template modern --title Sudoku --volume 1", 30),
    ("--kind queens --count 48 --template elegant --ink colour --title Queens_for_Quiet_Evenings", 20),
]


def save(images: list[Image.Image], columns: int, name: str) -> None:
    gap = 14
    across, down = images[0].width + gap, images[0].height + gap
    sheet = Image.new("RGB", (columns * across + gap, len(images) // columns * down + gap), "#d9dde1")
    for at, image in enumerate(images):
        sheet.paste(image, (gap + at % columns * across, gap + at // columns * down))
    sheet.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(
        Path(__file__).with_name(name), optimize=True
    )


def shown(folder: Path, options: str, puzzle: int) -> list[Image.Image]:
    """A book's front, its first opener and one of its puzzles."""
    pdf, book = folder / "book.pdf", folder / "book.json"
    run(["build", *(word.replace("_", " ") for word in options.split()), "--seed", "7", "-o", str(pdf)])
    run(["cover", str(book)])
    pages, records = pypdfium2.PdfDocument(pdf.read_bytes()), json.loads(book.read_text(encoding="utf-8"))["puzzles"]
    inside = [pages[number - 1].render(2).to_pil() for number in (records[puzzle]["page"], records[0]["page"] - 1)]
    with Image.open(folder / "book-cover.png") as front:
        return [image.resize(PAGE, Image.Resampling.LANCZOS) for image in (front, *inside)]


def main(folder: Path) -> None:
    books = [shown(folder, *book) for book in BOOKS]
    save([image for row in zip(*books, strict=True) for image in row], len(books), "pages.png")
    cards = []
    for kind in (kind.name for family in FAMILIES.values() for kind in family):
        (made,) = bookgen.generate(kind, difficulty="hard", seed=4)
        with Image.open(bookgen.export(kind, made.puzzle, folder / "card.png", px=1200, card=True)) as card:
            cards.append(card.reduce(3))
    save(cards, 5, "gallery.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
