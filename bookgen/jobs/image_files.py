"""An export's files: claiming their names early, and saving them at the end."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bookgen.core import files
from bookgen.core.drawing import Text
from bookgen.core.errors import BookgenError
from bookgen.core.page import Picture, Stamp
from bookgen.core.run import Note, Run, ticked
from bookgen.jobs.destinations import OUTPUT, is_folder, with_suffix
from bookgen.jobs.ownership import check_unasked, free_name
from bookgen.making.record import Record
from bookgen.publishing.images import Camera, Shot, developed, shot_name, typeset_image
from bookgen.publishing.theming import FONT_ROLES, note_idle_font
from bookgen.requests.request import IMAGE_FORMATS, PLAYABLE, ExportRequest
from bookgen.theme.palette import Inking

_SAMPLE = 20  # images


@dataclass(frozen=True)
class ImageDestination:
    out: Path | None
    stem: str  # of the default name
    names: Sequence[str]  # of the images, as they would be in a folder

    def claimed(self, inputs: Sequence[Path] = ()) -> list[Path]:
        """The images' paths as things stand now, each known to be writable and bookgen's to replace."""
        out, (first, *others) = self.out, self.names
        is_named = out is not None and not is_folder(out) and not others
        if out and is_named:
            paths = [with_suffix(out, Path(first).suffix)]
        elif out and not is_folder(out) and out.suffix.lower().removeprefix(".") in IMAGE_FORMATS:
            advice = "Give `out` a folder, or pick one with `puzzle`."
            raise BookgenError(f"{len(self.names)} images cannot all be {out}. {advice}", "out")
        elif out or others:
            folder = out or free_name(OUTPUT / f"{self.stem}-images")
            paths = [folder / name for name in self.names]
        else:
            paths = [free_name(OUTPUT / f"{self.stem}-{first}")]
        files.check_writable(paths, inputs)
        check_unasked([] if is_named else paths)
        return paths


def destination_for(
    request: ExportRequest, camera: Camera, numbers: Sequence[int], stem: str, inputs: Sequence[Path] = ()
) -> ImageDestination:
    names = [f"{shot_name(number, request.answer)}.{camera.format}" for number in numbers]
    destination = ImageDestination(request.out, stem, [f"play.{PLAYABLE}"] if camera.format == PLAYABLE else names)
    destination.claimed(inputs)
    return destination


def save(
    records: Sequence[Record], camera: Camera, to: ImageDestination, request: ExportRequest, run: Run
) -> list[Path]:
    if camera.format == PLAYABLE:
        return _save_page(records, camera, to, run)
    shots = [Shot(record, request.answer) for record in records]
    with files.sole_use([to.claimed()[0].parent if to.out else OUTPUT]), developed(camera, shots, run) as images:
        paths = to.claimed()
        if len(paths) > 1:
            _warn_of_earlier(paths, run.note)
        files.save(zip(paths, images, strict=True))
    _note_idle_options(request, camera, shots[:_SAMPLE], run.note)
    return paths


def _save_page(records: Sequence[Record], camera: Camera, to: ImageDestination, run: Run) -> list[Path]:
    from bookgen.publishing.playing import playable
    from bookgen.render.html import html_bytes

    if unsound := [record.number for record in records if not record.id]:
        raise BookgenError(f"puzzle {unsound[0]} does not have exactly one answer, so a page could not check it.")
    with run.stage("Drawing puzzles", len(records)) as tick:
        page = html_bytes([playable(camera, record) for record in ticked(records, tick)], camera.theme)
    with files.sole_use([to.claimed()[0].parent]):
        paths = to.claimed()
        files.save([(paths[0], page)])
    return paths


def _note_idle_options(request: ExportRequest, camera: Camera, shots: Sequence[Shot], note: Note) -> None:
    """A plain image has no heading, and often no text or picture."""
    theme, marks = camera.theme, [mark for shot in shots for mark in typeset_image(camera, shot).marks]
    roles = {mark.style.font.role for mark in marks if isinstance(mark, Text)}
    note_idle_font(theme, note)
    for field, its_roles in FONT_ROLES.items():
        if getattr(request, field) and not roles.intersection(its_roles):
            note(f"`{field}` has no effect, since the image has no such text.")
    is_pictured = any(isinstance(mark, Stamp | Picture) for mark in marks)
    if request.art and theme.art and not is_pictured and theme.inking != Inking.COLOUR:
        note("`art` has no effect here. It shows on a `card` and in mazes, and its colours with `ink=colour`.")


def _warn_of_earlier(paths: Sequence[Path], note: Note) -> None:
    """Images go by number alone, so a folder cannot tell one export's puzzle from another's answer."""
    folder = paths[0].parent
    if replaced := sum(path.exists() for path in paths):
        others = sum(path not in paths for path in folder.glob("[0-9][0-9][0-9]*.*"))
        left = f" The other {others} there may be of other puzzles." if others else ""
        note(f"Warning: {replaced} earlier images in {folder} were replaced.{left}")
