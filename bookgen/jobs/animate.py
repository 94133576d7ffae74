"""A solution, played as a GIF."""

from collections.abc import Sequence
from pathlib import Path

from bookgen.core.files import staged
from bookgen.core.kind import A, Kind, P
from bookgen.layout.documents.image import plain_image
from bookgen.layout.engine.exhibit import Figure
from bookgen.publishing.theming import fonts_for, setting_for
from bookgen.render.png import rasterise
from bookgen.requests.plan import Design

_PIXELS = 420


def write_animation(kind: Kind[P, A], puzzle: P, answer: str, path: Path, inputs: Sequence[Path]) -> None:
    setting, fonts = setting_for(Design(), {}), fonts_for(Design())
    images, durations = [], []
    for drawing, milliseconds in kind.frames(puzzle, kind.read_answer(puzzle, answer)) if kind.frames else ():
        images.append(rasterise(plain_image(Figure.of(setting, drawing)), fonts, _PIXELS).convert("L"))
        durations.append(milliseconds)
    with staged([path], inputs) as (draft,):
        images[0].save(draft, "GIF", save_all=True, append_images=images[1:], duration=durations, loop=0)
