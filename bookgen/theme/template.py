"""A template: the margins, type sizes and inks of a book. `templates/classic.toml` explains each key."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from bookgen.core.errors import unknown
from bookgen.core.resources import bundled
from bookgen.reading.settings import convert
from bookgen.reading.text import parse_toml

TEMPLATES = "templates"

Inches = Annotated[float, Meta(ge=0, le=3)]
Points = Annotated[float, Meta(ge=7, le=200)]
Millimetres = Annotated[float, Meta(ge=6, le=100)]
PerPage = Annotated[int, Meta(ge=1, le=48)]
Share = Annotated[float, Meta(ge=0, le=1)]


class Margins(Struct, frozen=True):
    margin: Inches
    gutter: Inches
    open_right: bool


class Type(Struct, frozen=True):
    smallest: Points
    corner: Points
    small: Points
    body: Points
    label: Points
    heading: Points
    title: Points
    leading: Annotated[float, Meta(ge=1.1, le=3)]

    def floored(self) -> "Type":
        """These sizes, with none under the smallest but that of corner labels, which is never over it."""
        sizes = (max(size, self.smallest) for size in (self.small, self.body, self.label, self.heading, self.title))
        small, body, label, heading, title = sizes
        return Type(self.smallest, min(self.corner, self.smallest), small, body, label, heading, title, self.leading)


class Puzzles(Struct, frozen=True):
    cell: Millimetres
    largest_cell: Millimetres
    per_page: PerPage
    name_line: bool
    badge: bool


class Answers(Struct, frozen=True):
    type: Points
    per_page: PerPage


class Style(Struct, frozen=True):
    fill: Share | None = None
    stroke: Share | None = None
    line: Share = 0
    bold: bool = False
    round: bool = False


class Template(Struct, frozen=True):
    page: Margins
    type: Type
    puzzles: Puzzles
    answers: Answers
    styles: dict[str, Style]


def parse_template(source: str) -> Template:
    """A template file, laid over the one that it is `based_on`."""
    template = convert(_table(source), Template)
    known = _table("")["styles"]
    for style in template.styles.keys() - known.keys():
        raise unknown("style", style, known)
    return template


def _table(source: str) -> dict[str, Any]:
    table, names = parse_toml(source), bundled(TEMPLATES)
    base = str(table.pop("based_on", "classic"))
    if base not in names:
        raise unknown("template", base, names)
    text = names[base].read_text(encoding="utf-8")
    return _overlaid(parse_toml(text) if base == "classic" else _table(text), table)


def _overlaid(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    table = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        table[key] = _overlaid(base[key], value) if both_tables else value
    return table
