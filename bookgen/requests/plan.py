"""A plan says what book to make. Options and plan files both end up as one."""

import os
import secrets
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from bookgen.core.errors import BookgenError

MOST_PUZZLES = 10_000

Names = str | list[str]  # one name, a comma list, or a list
PerPage = Annotated[int, Meta(ge=1, le=48)]


class Design(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The words and the look of a book: all but its puzzles."""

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


class Batch(Struct, frozen=True, kw_only=True):
    """A request for puzzles."""

    kind: Names = "hidato"
    count: int | None = None
    size: int | str | None = None
    difficulty: Names | None = None
    shape: Names | None = None
    givens: int | None = None


class Section(Batch, frozen=True, kw_only=True):
    title: str | None = None
    per_page: PerPage | None = None
    files: str | list[str] = []  # the author's own puzzles, in place of generated ones


class Plan(Design, frozen=True, kw_only=True):
    seed: int | None = None
    exclude: list[str] = []
    section: list[Section] = []


def usual_paper() -> str:
    """The paper of a book that names none."""
    return os.environ.get("BOOKGEN_PAPER") or "letter"


def names(value: Names) -> list[str]:
    found = [name.strip() for name in (value.split(",") if isinstance(value, str) else value) if name.strip()]
    if not found:
        raise BookgenError("a kind, difficulty or shape is empty. Name one, or leave the option out.")
    return list(dict.fromkeys(found))


def shares(total: int, parts: int) -> list[int]:
    """`total` split as evenly as can be, with the larger shares first."""
    return [total // parts + (part < total % parts) for part in range(parts)]


def seed_or_fresh(seed: int | None) -> int:
    if seed is not None and abs(seed) >= 2**63:
        raise BookgenError("the seed is too long. The limit is 18 digits.")
    return 100_000 + secrets.randbelow(900_000) if seed is None else seed


def picked(options: Mapping[str, Any], model: type[Struct]) -> dict[str, Any]:
    """The options that belong to `model` and were set."""
    return {name: options[name] for name in model.__struct_fields__ if options.get(name) is not None}


def refuse_fresh_options(options: Mapping[str, Any], source: object, *others: str) -> None:
    for option in (*Batch.__struct_fields__, "seed", "exclude", *others):
        if options.get(option) not in (None, (), []):
            raise BookgenError(f"--{option} does not apply: the puzzles come from {source} as they are.")


def loose_batch(options: Mapping[str, Any]) -> Batch:
    """A request for puzzles outside a book, which are easy unless it says otherwise."""
    easy: dict[str, Any] = {"difficulty": "easy"} if options.get("givens") is None else {}
    return Batch(**easy | picked(options, Batch))
