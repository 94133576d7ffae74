"""Leafing through what was made: the pages of a PDF, an image, or a folder of images."""

from contextlib import closing
from pathlib import Path

from msgspec import Struct

from bookgen.core.errors import BookgenError, located
from bookgen.core.run import Run
from bookgen.reading.pictures import open_picture
from bookgen.reading.text import read_bytes
from bookgen.render.proof import Document
from bookgen.studio.problems import Json
from bookgen.studio.tasks.previewing import Pixels
from bookgen.studio.tasks.screen import data_url, encoded, opening_at

_LARGEST = 650  # megabytes


class Turn(Struct, frozen=True):
    at: int = 1
    is_bound: bool = False
    pixels: Pixels = 1000


def leafed(run: Run, path: Path, turn: Turn) -> Json:
    with located(path):
        if path.suffix == ".pdf" and not path.is_dir():
            with closing(Document(read_bytes(path, _LARGEST))) as document:
                length, numbers = len(document), opening_at(turn.at, len(document), turn.is_bound)
                pictures = [data_url(encoded(document.picture(number - 1, turn.pixels))) for number in numbers]
        elif images := sorted(path.glob("[!.]*.*"), key=lambda each: each.stem) if path.is_dir() else [path]:
            length, numbers = len(images), opening_at(turn.at, len(images), is_bound=False)
            pictures = [_picture(run, images[numbers[0] - 1], turn.pixels)]
        else:
            raise BookgenError("is empty.")
    return {"length": length, "numbers": numbers, "pictures": pictures}


def _picture(run: Run, path: Path, pixels: int) -> str:
    if path.suffix == ".svg":
        return data_url(read_bytes(path, _LARGEST), "image/svg+xml")
    if path.suffix == ".pdf":
        return str(leafed(run, path, Turn(pixels=pixels))["pictures"][0])
    picture = open_picture(path)
    picture.thumbnail((pixels, pixels))
    return data_url(encoded(picture))
