"""An edition: all about a book but its puzzles. The same puzzles can be printed in many editions."""

import os
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from bookgen.requests.fields import PerPage


class Edition(Struct, frozen=True, kw_only=True, omit_defaults=True):
    title: str | None = None
    subtitle: str | None = None
    author: str = ""
    copyright: str = ""
    isbn: str = ""
    dedication: str = ""
    introduction: str = ""
    back_cover: str = ""
    names: dict[str, str] = {}  # what to call a kind in print
    hints: bool = False
    booklet: bool = False
    printer: str = "home"
    stock: str = "white"
    paper: str = "letter"
    template: str = "classic"
    lang: str = "en"
    font: str | None = None
    per_page: PerPage | None = None
    answers_per_page: PerPage | None = None

    def with_absolute_font(self) -> Self:
        """A reprint may be made from another folder."""
        return replace(self, font=str(Path(self.font).absolute())) if self.font else self


def usual_paper() -> str:
    """The paper of a book that names none."""
    return os.environ.get("BOOKGEN_PAPER") or "letter"
