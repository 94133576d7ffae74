"""Reading a plan file, and laying options over a plan."""

import glob
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from bookgen.core.errors import BookgenError, located
from bookgen.reading.settings import convert
from bookgen.reading.text import parse_toml, read_text
from bookgen.requests.plan import Batch, Design, Names, Plan, Section, names, picked, shares, usual_paper

DEFAULT_COUNT = 100  # of a book with no sections
SECTION_COUNT = 20


def read_plan(path: Path) -> Plan:
    with located(path):
        return parse_plan(read_text(path), path.parent)


def parse_plan(source: str, folder: Path) -> Plan:
    """The files that a plan names are found from its own `folder`."""
    table = parse_toml(source)
    for key in table.keys() & {"levels", *Section.__struct_fields__} - {*Plan.__struct_fields__}:
        raise BookgenError(f"'{key}' belongs to a section. Put it under a [[section]] line.")
    sections = table.get("section", [])
    if not isinstance(sections, list) or not all(isinstance(section, dict) for section in sections):
        raise BookgenError("each section starts with a line [[section]], in double brackets.")
    for section in sections:
        for key in sorted(section.keys() & {*Plan.__struct_fields__} - {*Section.__struct_fields__}):
            raise BookgenError(f"'{key}' belongs to the whole book. Move it above the first [[section]].")
        if "levels" in section and "difficulty" not in section:
            section["difficulty"] = section.pop("levels")
    if isinstance(table.get("isbn"), int):
        table["isbn"] = str(table["isbn"])
    plan = convert({"paper": usual_paper(), **table}, Plan)

    def found(name: str) -> str:
        return str(folder / name) if os.path.splitext(name)[1] else name  # noqa: PTH122 (takes any text)

    def with_paths(section: Section) -> Section:
        shape: Names | None = section.shape and list(map(found, names(section.shape)))
        patterns = [section.files] if isinstance(section.files, str) else section.files
        return replace(section, shape=shape, files=[file for name in patterns for file in _matching(folder, name)])

    return replace(
        plan,
        template=found(plan.template),
        lang=found(plan.lang),
        font=plan.font and found(plan.font),
        exclude=list(map(found, plan.exclude)),
        section=list(map(with_paths, plan.section)),
    )


def _matching(folder: Path, pattern: str) -> list[str]:
    """The files that a name with * stands for, with 2 before 10; or the name itself."""
    matches = glob.glob(pattern, root_dir=folder) if "*" in pattern and "\0" not in pattern else []  # noqa: PTH207
    return [str(folder / name) for name in sorted(matches, key=lambda name: (len(name), name)) or [pattern]]


def overridden(plan: Plan, options: Mapping[str, Any]) -> Plan:
    """`plan` with the options that were given. They apply to every generated section, and share out `count`."""
    asked = picked(options, Batch)
    sections = plan.section or [Section(count=DEFAULT_COUNT)]
    generated = [at for at, section in enumerate(sections) if not section.files]
    if asked and not generated:
        raise BookgenError(f"--{next(iter(asked))} does not apply: every section of the plan has its own files.")
    if 0 < asked.get("count", 0) < len(generated):
        raise BookgenError(f"--count must be at least {len(generated)}, one for each section of the plan.")
    counts = iter(shares(asked["count"], len(generated))) if "count" in asked else None

    def changed(section: Section) -> Section:
        section = replace(section, per_page=None) if options.get("per_page") else section
        if section.files:
            return section
        count = next(counts) if counts else SECTION_COUNT if section.count is None else section.count
        return replace(section, **{**asked, "count": count})

    return replace(
        plan,
        **picked(options, Design),
        seed=plan.seed if options.get("seed") is None else options["seed"],
        exclude=[*plan.exclude, *map(str, options.get("exclude") or ())],
        section=list(map(changed, sections)),
    )


def design_of(plan: Plan) -> Design:
    return Design(**picked(asdict(plan), Design))
