"""One puzzle or answer as an image file."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from bookgen.book.compose import figure_of
from bookgen.book.generation import Run
from bookgen.book.record import Record
from bookgen.book.workers import in_order
from bookgen.layout.image import WIDTH, plain_image
from bookgen.layout.setting import Setting
from bookgen.render.fonts import Fonts
from bookgen.render.png import png_bytes, rasterise

PIXELS = 1500


@dataclass(frozen=True)
class Look:
    setting: Setting
    fonts: Fonts
    pixels: int = PIXELS


@dataclass(frozen=True)
class Shot:
    record: Record
    answer: bool

    @property
    def name(self) -> str:
        return f"{self.record.number:03}{'-answer' if self.answer else ''}"


def image_bytes(look: Look, shot: Shot) -> bytes:
    setting = replace(look.setting, pixel=WIDTH / look.pixels)
    page = plain_image(figure_of(shot.record, setting, shot.answer))
    return png_bytes(rasterise(page, look.fonts, look.pixels).convert("L"))


def write_images(look: Look, shots: Sequence[Shot], paths: Sequence[Path], run: Run) -> None:
    with (
        run.progress("Drawing images", len(shots)) as tick,
        closing(in_order(partial(image_bytes, look), shots, run.jobs)) as images,
    ):
        for path, image in zip(paths, images, strict=True):
            path.write_bytes(image)
            tick()
