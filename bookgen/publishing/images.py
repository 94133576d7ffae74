"""One puzzle or answer as an image."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from bookgen.core.page import Page
from bookgen.core.run import Run, ticked
from bookgen.layout.documents.image import WIDTH, card, plain_image
from bookgen.layout.engine.figure import Figure
from bookgen.making.record import Record
from bookgen.making.workers import in_order
from bookgen.publishing.figures import figure_of, rules_in_brief
from bookgen.render.pdf import pdf_bytes
from bookgen.render.png import Mode, png_bytes, rasterised
from bookgen.theme.palette import Inking
from bookgen.theme.theme import Theme

USUAL_PIXELS = 1500
_ROLL = 10  # shots that are developed together


@dataclass(frozen=True)
class Camera:
    """How a set of shots is taken."""

    theme: Theme
    format: str = "png"
    pixels: int = USUAL_PIXELS
    transparent: bool = False
    card: bool = False
    title: str = ""
    date: str = ""  # as printed


class Shot(NamedTuple):
    """A puzzle or its answer."""

    record: Record  # a typed puzzle that is not unique has no difficulty
    answer: bool


def shot_name(number: int, answer: bool) -> str:
    return f"{number:03}-answer" if answer else f"{number:03}"


def typeset_image(camera: Camera, shot: Shot) -> Page:
    record = shot.record
    theme = replace(camera.theme, pixel=WIDTH / camera.pixels if camera.format == "png" else 0, thinnest=0.25)
    figure = figure_of(record, theme, shot.answer)
    if not camera.card:
        is_headed = shot.answer and (camera.title or camera.date)  # and so could be taken for its puzzle
        byline = filter(None, [camera.date, theme.words("book.answer") if is_headed else ""])
        return plain_image(figure, camera.title, " · ".join(byline))
    level = record.level if record.difficulty else None
    rules, turn = rules_in_brief(record, figure), sum(map(ord, record.id))
    return card(figure, *headline(camera, record, figure), level, rules, turn, transparent=camera.transparent)


def headline(camera: Camera, record: Record, figure: Figure) -> tuple[str, str]:
    """A title, and a line under it with whatever else says which puzzle this is."""
    names = camera.title, figure.footprint.title, camera.theme.words(f"{record.kind}.name"), camera.date
    title, *others = dict.fromkeys(filter(None, names))
    return title, " · ".join(others)


def _files(camera: Camera, shots: Sequence[Shot]) -> list[bytes]:
    pages, typefaces = [typeset_image(camera, shot) for shot in shots], camera.theme.typefaces
    if camera.format == "pdf":
        return [pdf_bytes([page], typefaces) for page in pages]
    if camera.format == "svg":
        from bookgen.render.svg import svg_bytes

        return [svg_bytes(page, typefaces, camera.pixels, transparent=camera.transparent) for page in pages]
    mode: Mode = "RGBA" if camera.transparent else "RGB" if camera.theme.inking == Inking.COLOUR else "L"
    return list(map(png_bytes, rasterised(pages, typefaces, camera.pixels, mode)))


@contextmanager
def developed(camera: Camera, shots: Sequence[Shot], run: Run) -> Iterator[Iterator[bytes]]:
    """The file of each shot in turn, made by the run's workers as it is asked for."""
    for shot in shots:
        camera.theme.typefaces.check_all(figure_of(shot.record, camera.theme, shot.answer).draw().prose)
    rolls = [shots[at : at + _ROLL] for at in range(0, len(shots), _ROLL)]
    with (
        run.stage("Drawing images", len(shots)) as tick,
        closing(in_order(partial(_files, camera), rolls, run.jobs)) as made,
    ):
        yield ticked(chain.from_iterable(made), tick)
