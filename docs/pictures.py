"""Remake the README's pictures with bookgen itself: python docs/pictures.py"""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import bookgen
from bookgen.kinds import KINDS


def save(images: list[Image.Image], columns: int, name: str) -> None:
    gap = 14
    across, down = images[0].width + gap, images[0].height + gap
    sheet = Image.new("RGB", (columns * across + gap, len(images) // columns * down + gap), "#d9dde1")
    for at, image in enumerate(images):
        sheet.paste(image, (gap + at % columns * across, gap + at // columns * down))
    sheet.quantize(64).save(Path(__file__).with_name(name), optimize=True)


def main(folder: Path) -> None:
    pdf = pypdfium2.PdfDocument(bookgen.build(out=folder / "book.pdf", seed=7))
    save([pdf[page].render(1.5).to_pil().reduce(2) for page in (0, 4, 7, len(pdf) - 2)], 4, "pages.png")
    cards = []
    for kind, shape in [*((kind, None) for kind in KINDS), ("hidato", "heart"), ("wordsearch", "tree")]:
        (made,) = bookgen.generate(
            kind, difficulty="hard", shape=shape, size={"heart": 11, "tree": 15}.get(shape or ""), seed=4
        )
        with Image.open(bookgen.export(kind, made.puzzle, folder / "card.png", px=1200, card=True)) as card:
            cards.append(card.reduce(3))
    save(cards, 4, "gallery.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
