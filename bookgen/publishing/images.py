"""One puzzle or answer as an image file."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bookgen.layout.documents.image import WIDTH, card, plain_image
from bookgen.making.generation import Run
from bookgen.making.record import Record
from bookgen.making.workers import in_order
from bookgen.publishing.compose import figure_of
from bookgen.render.pdf import pdf_bytes
from bookgen.render.png import png_bytes, rasterise
from bookgen.theme.theme import Setting
from bookgen.theme.typefaces import Fonts

FORMATS = ("png", "svg", "pdf")
PIXELS = 1500


@dataclass(frozen=True)
class Look:
    setting: Setting
    fonts: Fonts
    format: str = "png"
    pixels: int = PIXELS
    transparent: bool = False
    card: bool = False
    title: str = ""


class Shot(NamedTuple):
    record: Record  # a typed puzzle that is not unique has no difficulty
    answer: bool

    @property
    def name(self) -> str:
        return f"{self.record.number:03}{'-answer' if self.answer else ''}"


def image_bytes(look: Look, shot: Shot) -> bytes:
    record, words = shot.record, look.setting.words
    setting = replace(look.setting, pixel=WIDTH / look.pixels if look.format == "png" else 0, thinnest=0.25)
    figure = figure_of(record, setting, shot.answer)
    if look.card:
        level, title = record.level if record.difficulty else None, look.title or words(f"{record.kind}.name")
        page = card(figure, title, level, words(f"{record.kind}.summary"), transparent=look.transparent)
    else:
        page = plain_image(figure, look.title)
    for paragraph in figure.footprint.prose:
        look.fonts.check(paragraph)
    if look.format == "pdf":
        return pdf_bytes([page], look.fonts)
    if look.format == "svg":
        from bookgen.render.svg import svg_bytes

        return svg_bytes(page, look.fonts, look.pixels, transparent=look.transparent)
    image = rasterise(page, look.fonts, look.pixels, transparent=look.transparent)
    return png_bytes(image.convert("RGBA" if look.transparent else "RGB" if look.card else "L"))


def write_images(look: Look, shots: Sequence[Shot], paths: Sequence[Path], run: Run) -> None:
    with (
        run.progress("Drawing images", len(shots)) as tick,
        closing(in_order(partial(image_bytes, look), shots, run.jobs)) as images,
    ):
        for path, image in zip(paths, images, strict=True):
            path.write_bytes(image)
            tick()
