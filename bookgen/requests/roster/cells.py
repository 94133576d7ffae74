"""What one cell of a roster holds, as far as its own text tells."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache

from bookgen.core.levels import LEVELS, Level
from bookgen.core.resources import bundled
from bookgen.reading.prose import tidy
from bookgen.theme.language import LANGUAGES, parse_language

_LIST_MARK = re.compile(r"^(?:\d+[.):]?\s+|\d+[.)]|[-•*]\s+)(?=.*[^\W\d_])")
_SUFFIX = re.compile(r"(?i)(jr|sr|ii|iii|iv)\.?")


class Content(Enum):
    EMPTY = auto()
    NUMBER = auto()  # or a date, or anything else with no letter
    ADDRESS = auto()
    CODE = auto()  # letters with digits or a colon
    LEVEL = auto()
    WORDS = auto()  # as a name is


def content_of(text: str) -> Content:
    if not text.strip(".- "):
        return Content.EMPTY
    if not re.search(r"[^\W\d_]", text):
        return Content.NUMBER
    if "@" in text:
        return Content.ADDRESS
    if re.search(r"[\d:]", unlisted(text)):
        return Content.CODE
    return Content.LEVEL if level_in(text) else Content.WORDS


def plain(text: str) -> str:
    """Letters and digits alone, without case or accents, for comparing."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFC", bare))


def words_in(text: str) -> list[str]:
    return [plain(word) for word in re.split(r"[\s,/:]+", text) if plain(word)]


def unlisted(text: str) -> str:
    """Without the number or bullet of a list."""
    return _LIST_MARK.sub("", text)


def most(truths: Iterable[object]) -> bool:
    """Whether more than half hold."""
    counted = [bool(truth) for truth in truths]
    return 2 * sum(counted) > len(counted)


def level_in(text: str) -> Level | None:
    """The level that a cell names, in any bundled language."""
    return _level_words().get(plain(text))


@cache
def _level_words() -> dict[str, Level]:
    languages = [parse_language(path.read_text(encoding="utf-8")) for path in bundled(LANGUAGES).values()]
    named = {plain(words(f"levels.{level.label}")): level for words in languages for level in LEVELS}
    return named | {"easier": Level.EASY, "harder": Level.HARD}


def full_name(cells: list[str]) -> str:
    """A name as "First Last", from its halves or from one cell such as "King, Jr., José"."""
    name = unlisted(tidy(" ".join(filter(None, cells))))
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts if _SUFFIX.fullmatch(part)]
    halves = [part for part in parts if part not in suffixes]
    if len(cells) > 1 or len(halves) != 2:
        return name.strip(", ")
    last, first = halves
    return " ".join([first, last, *suffixes])
