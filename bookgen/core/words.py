"""Words for word puzzles, and how they are spelled in a grid."""

import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bookgen.core.errors import excerpt

MOST_LETTERS = 30  # in a word
MOST_WORDS = 60  # in a puzzle
LONGEST_CLUE = 300  # characters

_KEPT_ACCENTS = {"fr": "", "es": "Ñ"}  # in these languages, puzzles drop all other accents
_LIGATURES = {"Œ": "OE", "Æ": "AE"}


class Word(NamedTuple):
    text: str  # as typed, and as the page prints it
    clue: str = ""
    where: str = ""  # its file and line, for messages


@dataclass(frozen=True)
class WordList:
    title: str
    words: tuple[Word, ...]
    is_bundled: bool = False


class Spelling(NamedTuple):
    """How words stand in a grid: their letters and digits alone, in one case."""

    lang: str = "en"
    small: bool = False

    def __call__(self, text: str) -> str:
        letters = capitals(text)
        if self.lang in _KEPT_ACCENTS:
            letters = unaccented(letters, but=_KEPT_ACCENTS[self.lang])
        return in_small(letters) if self.small else letters


def capitals(text: str) -> str:
    if text.isascii() and text.isalnum():
        return text.upper()
    upper = unicodedata.normalize("NFC", unicodedata.normalize("NFKC", text).replace("ẞ", "ß").upper())
    return "".join(filter(str.isalnum, upper))


def in_small(letters: str) -> str:
    """Letter by letter, so that none turns into two and no Σ takes its final form."""
    return "".join(letter.lower()[0] for letter in letters)


def unaccented(letters: str, but: Collection[str] = "") -> str:
    def plain(letter: str) -> str:
        parts = unicodedata.normalize("NFD", letter)
        return _LIGATURES.get(letter, parts[0] if all(map(unicodedata.combining, parts[1:])) else letter)

    return letters if letters.isascii() else "".join(letter if letter in but else plain(letter) for letter in letters)


def as_in_grid(text: str, alphabet: Collection[str]) -> str:
    """A word as a finished grid with this alphabet has it. An accent that the grid nowhere has was dropped."""
    grid = "".join(alphabet)
    letters = unaccented(capitals(text), but=grid.upper())
    return in_small(letters) if grid != grid.upper() else letters


def alphabetical(texts: Iterable[str]) -> list[str]:
    return sorted(texts, key=lambda text: (unaccented(capitals(text)), text))


def named(words: Iterable[Word]) -> str:
    """Words as a message names them, each with its place."""
    names = [excerpt(word.text) + (f" ({word.where})" if word.where else "") for word in words]
    return ", ".join(names[:MOST_WORDS]) + (f" and {len(names) - MOST_WORDS} more" if names[MOST_WORDS:] else "")
