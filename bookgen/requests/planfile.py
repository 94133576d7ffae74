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
from bookgen.requests.edition import usual_paper
from bookgen.requests.fields import names_in
from bookgen.requests.plan import Plan, Section
from bookgen.requests.vocabulary import looks_like_file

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
        return dataclasses.replace(section, shape=shapes, files=files, words=words)

    return replace(
        plan,
        template=found(plan.template),
        lang=found(plan.lang),
        font=found(plan.font) if plan.font else None,
        exclude=tuple(map(found, plan.exclude)),
        section=tuple(map(with_paths, plan.section)),
    )


def _check_placing(table: dict[str, Any]) -> None:
    """TOML puts a key in whatever section stands above it, which is easy to overlook."""
    for key in sorted(table.keys() & (_SECTION_KEYS - _BOOK_KEYS)):
        raise BookgenError(f"'{key}' belongs to a section. Put it under a [[section]] line.", key)
    sections = table.get("section", [])
    if not isinstance(sections, list) or not all(isinstance(section, dict) for section in sections):
        raise BookgenError("each section starts with a line [[section]], in double brackets.", "section")
    for section in sections:
        for key in sorted(section.keys() & (_BOOK_KEYS - _SECTION_KEYS)):
            raise BookgenError(f"'{key}' belongs to the whole book. Move it above the first [[section]].", key)


def _matching(folder: Path, pattern: str) -> list[str]:
    """The files that a name with * stands for, with 2 before 10; or the name itself."""
    matches = glob.glob(pattern, root_dir=folder) if "*" in pattern and "\0" not in pattern else []  # noqa: PTH207
    return [str(folder / name) for name in sorted(matches, key=lambda name: (len(name), name)) or [pattern]]
