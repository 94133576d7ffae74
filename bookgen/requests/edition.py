"""An edition: all about a book but its puzzles. The same puzzles can be printed in many editions."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from bookgen.press.printers import Printer, printer_named
from bookgen.requests.fields import Volume
from bookgen.theme.art import is_folder_of_art
from bookgen.theme.palette import Inking, parse_inking
from bookgen.theme.template import PerPage
from bookgen.theme.typefaces import bundled_name

FONT_FIELDS = ("heading_font", "text_font", "grid_font", "font")


class OwnPage(Struct, frozen=True, kw_only=True, omit_defaults=True):
    at: str = "back"  # or "front", or the title of the section that it precedes
    file: str | None = None  # Markdown, a picture or a PDF
    text: str | None = None  # Markdown. A book's file holds this in place of a file of Markdown.
    folder: str | None = None  # where the text's pictures are found from
    title: str | None = None  # in the contents; by default the text's first heading
    qr: str | None = None


class Edition(Struct, frozen=True, kw_only=True, omit_defaults=True):
    title: str | None = None
    subtitle: str | None = None
    author: str = ""
    series: str = ""
    volume: Volume | None = None
    ages: str | int = ""
    copyright: str = ""
    isbn: str = ""
    colophon: bool = True
    dedication: str = ""
    introduction: str = ""
    back_cover: str = ""
    page: tuple[OwnPage, ...] = ()
    names: dict[str, str] = {}  # what to call a kind in print
    hints: bool = False
    no_answers: bool = False  # they are in a PDF of their own
    booklet: bool = False
    printer: str = "home"
    stock: str | None = None  # whichever suits the ink
    binding: str = "paperback"
    bleed: bool = False
    ink: str = "grey"
    paper: str = "letter"
    template: str = "classic"
    art: str | None = None  # the template's
    design: str | None = None  # of the cover; the template's
    cover_colour: str | None = None
    cover_image: str | None = None
    cover_title: str | None = None  # where it goes with that image
    lang: str = "en"
    heading_font: str | None = None
    text_font: str | None = None
    grid_font: str | None = None
    font: str | None = None
    per_page: PerPage | None = None
    answers_per_page: PerPage | None = None

    @property
    def inking(self) -> Inking:
        return parse_inking(self.ink)

    @property
    def press(self) -> Printer:
        usual = "premium-colour" if self.inking == Inking.COLOUR else "white"
        return printer_named(self.printer, self.stock or usual, self.binding)

    def with_files(self, moved: Callable[[str], str]) -> Self:
        """With another path for each font, picture and PDF of the user's own."""
        changes = {name: moved(font) for name in FONT_FIELDS if (font := getattr(self, name)) and _is_file(font)}
        if self.art and is_folder_of_art(self.art):
            changes["art"] = moved(self.art)
        if self.cover_image:
            changes["cover_image"] = moved(self.cover_image)
        pages = (
            replace(page, file=page.file and moved(page.file), folder=page.folder and moved(page.folder))
            for page in self.page
        )
        return replace(self, page=tuple(pages), **changes)


def _is_file(font: str) -> bool:
    return not bundled_name(font)


def found_from(folder: Path) -> Callable[[str], str]:
    """Makes a path absolute. A bare name that names nothing there stays, since it may be a bundled one mistyped."""

    def found(name: str) -> str:
        is_bare = not set(name) & set("./\\") and not os.path.exists(folder / name)  # noqa: PTH110 (takes any text)
        return name if is_bare else os.path.abspath(folder / name)  # noqa: PTH100

    return found


def usual_paper() -> str:
    """The paper of a book that names none."""
    return os.environ.get("BOOKGEN_PAPER") or "letter"
