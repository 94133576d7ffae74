"""The errors that users see. Each message says what is wrong, where, and what to do.

A message mentions a field of the request in backticks, as `per_page` or `count=40`. That reads well for a plan's
key or a keyword, and a front end with other names for its fields, such as flags, puts them in with `respelled`.
"""

import difflib
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

_MENTION = re.compile(r"`([a-z_]+)(?:=([^`]+))?`")


class BookgenError(Exception):
    """Bad input, an impossible request, or a file that cannot be read or written."""

    def __init__(self, message: str = "", field: str | None = None) -> None:
        super().__init__(message)
        self.field = field  # of the request, where one is to blame
        self.section: int | None = None  # of the plan that the field is in, counted from 1

    def at(self, where: object) -> None:
        """Put `where` in front of the message."""
        self.args = (f"{where}: {self}",)

    @property
    def names_its_field(self) -> bool:
        return any(mention[1] == self.field for mention in _MENTION.finditer(str(self)))


class WrongAnswer(BookgenError):
    """An answer breaks a rule. The message names the first one."""


class Unconfirmed(BookgenError):
    """A puzzle is not fit to print."""


@contextmanager
def located(where: object) -> Iterator[None]:
    """Put `where`, such as a file's name, in front of any error raised inside."""
    try:
        yield
    except BookgenError as error:
        if where:
            error.at(where)
        raise


@contextmanager
def about(field: str | None = None, *, section: int | None = None) -> Iterator[None]:
    """Blame a field or a section for any error raised inside, unless it knows better."""
    try:
        yield
    except BookgenError as error:
        error.field = error.field or field
        error.section = error.section or section
        raise


def respelled(message: str, name_of: Callable[[str], str | None]) -> str:
    """A message with a front end's own name for each field that it has one for."""

    def spell(mention: re.Match[str]) -> str:
        field, value = mention.groups()
        name = name_of(field)
        if name is None:
            return mention[0]
        return f"{name} {value}" if value else name

    return _MENTION.sub(spell, message)


def unknown(what: str, name: str, valid: Iterable[str], field: str | None = None) -> BookgenError:
    """The error for a name that is not among the `valid` ones, offering the nearest."""
    choices = list(valid)
    nearest = difflib.get_close_matches(name.lower(), choices, n=1, cutoff=0.55)
    advice = f"Did you mean '{nearest[0]}'?" if nearest else f"Choose from: {', '.join(choices)}."
    return BookgenError(f"unknown {what} {excerpt(name)}. {advice}", field)


def excerpt(text: str) -> str:
    """A user's text, quoted and short enough for one line of a message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def counted(count: int, noun: str) -> str:
    """Such as '1 page' or '1,200 pages'."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
