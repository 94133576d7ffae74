"""Reading a plan file."""

import dataclasses
import glob
import os
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from bookgen.core.errors import BookgenError, located
from bookgen.reading.settings import convert
from bookgen.reading.text import parse_toml, read_text
from bookgen.requests.edition import OwnPage, found_from, usual_paper
from bookgen.requests.fields import names_in
from bookgen.requests.plan import Plan, Section
from bookgen.requests.symbols import is_folder_of_symbols
from bookgen.requests.vocabulary import looks_like_file
from bookgen.theme.art import art_sets

_BOOK_KEYS = set(Plan.__struct_fields__)
_SECTION_KEYS = {"levels", *(field.name for field in dataclasses.fields(Section))}


def read_plan(path: Path) -> Plan:
    with located(path):
        return parse_plan(read_text(path), path.parent)


def parse_plan(source: str, folder: Path) -> Plan:
    """The files that a plan names are found from its own `folder`."""
    table = parse_toml(source)
    _check_placing(table)
    for section in table.get("section", []):
        if "levels" in section and "difficulty" not in section:
            section["difficulty"] = section.pop("levels")
    if isinstance(table.get("isbn"), int):
        table["isbn"] = str(table["isbn"])
    plan = convert({"paper": usual_paper(), **table}, Plan)

    def found(name: str) -> str:
        return str(folder / name) if os.path.splitext(name)[1] else name  # noqa: PTH122 (takes any text)

    def with_paths(section: Section) -> Section:
        shapes = [found(name) for name in names_in(section.shape, "shape")] if section.shape else section.shape
        patterns = [section.files] if isinstance(section.files, str) else section.files
        files = tuple(file for pattern in patterns for file in _matching(folder, pattern))
        words = section.words
        if isinstance(words, str) and words and (looks_like_file(words) or os.path.exists(folder / words)):  # noqa: PTH110
            words = str(folder / words)
        symbols = section.symbols
        if symbols and symbols.lower() not in art_sets() and is_folder_of_symbols(found_from(folder)(symbols)):
            symbols = found_from(folder)(symbols)
        return dataclasses.replace(section, shape=shapes, files=files, words=words, symbols=symbols)

    plan = replace(plan, page=tuple(replace(page, folder=page.folder or ".") for page in plan.page))
    return replace(
        plan.with_files(found_from(folder)),
        template=found(plan.template),
        lang=found(plan.lang),
        exclude=tuple(map(found, plan.exclude)),
        section=tuple(map(with_paths, plan.section)),
    )


def _check_placing(table: dict[str, Any]) -> None:
    """TOML puts a key in whatever section stands above it, which is easy to overlook."""
    for key in sorted(table.keys() & (_SECTION_KEYS - _BOOK_KEYS)):
        raise BookgenError(f"'{key}' belongs to a section. Put it under a [[section]] line.", key)
    for part, own_keys in (("section", _SECTION_KEYS), ("page", set(OwnPage.__struct_fields__))):
        tables = table.get(part, [])
        if not isinstance(tables, list) or not all(isinstance(each, dict) for each in tables):
            raise BookgenError(f"each {part} starts with a line [[{part}]], in double brackets.", part)
        for key in sorted({key for each in tables for key in each} & (_BOOK_KEYS - own_keys)):
            raise BookgenError(f"'{key}' belongs to the whole book. Move it above the first [[{part}]].", key)


def _matching(folder: Path, pattern: str) -> list[str]:
    """The files that a name with * stands for, with 2 before 10; or the name itself."""
    matches = glob.glob(pattern, root_dir=folder) if "*" in pattern and "\0" not in pattern else []  # noqa: PTH207
    return [str(folder / name) for name in sorted(matches, key=lambda name: (len(name), name)) or [pattern]]
