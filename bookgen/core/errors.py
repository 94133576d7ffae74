"""The errors that users see. Each message says what is wrong, where, and what to do."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class BookgenError(Exception):
    """Bad input, an impossible request, or a file that cannot be read or written."""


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
        raise type(error)(f"{where}: {error}" if where else error) from None


def unknown(what: str, name: str, valid: Iterable[str]) -> BookgenError:
    """The error for a name that is not among the `valid` ones, offering the nearest."""
    choices = list(valid)
    nearest = difflib.get_close_matches(name.lower(), choices, n=1, cutoff=0.55)
    advice = f"Did you mean '{nearest[0]}'?" if nearest else f"Choose from: {', '.join(choices)}."
    return BookgenError(f"unknown {what} {excerpt(name)}. {advice}")


def excerpt(text: str) -> str:
    """A user's text, quoted and short enough for one line of a message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")
