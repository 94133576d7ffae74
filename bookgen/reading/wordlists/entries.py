"""One entry of a word list, made ready for a puzzle and held to the limits."""

import re

from bookgen.core.errors import BookgenError, excerpt
from bookgen.core.words import LONGEST_CLUE, MOST_LETTERS, Word, capitals
from bookgen.reading.prose import tidy

MOST_IN_SOURCE = 20_000  # words
_LONGEST_TITLE = 100  # characters; a word as typed has the same limit

_LIST_MARK = re.compile(
    r"(?:[-*•●○◦▪■☐□·–—>\uf0a7\uf0b7]|\[[ x]?\]|\(?\d{1,5}[.)](?!\d)"
    r"|\(?[a-z]\)|(?:[a-z]|[ivx]+)\.(?=\s)|o(?=\t))\s*(?=\S)"
)


def unlisted(text: str) -> str:
    """Without the bullet or number of a list."""
    text = text.strip()
    return text[mark.end() :] if (mark := _LIST_MARK.match(text)) else text


def one_line(text: str) -> str:
    return " ".join(re.sub(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f]", " ", tidy(text)).split())


def entry(text: str, clue: str = "", file: str = "", line: int = 0) -> Word:
    """A puzzle's text parts words with commas and clues with a colon, so a word keeps neither."""
    text, clue = one_line(re.sub("[,;:]", " ", text)).strip('*_"“”„«» '), one_line(clue)
    text = text.removesuffix(".") if text.count(".") == 1 else text
    letters, problem = len(capitals(text)), ""
    if letters > MOST_LETTERS or len(text) > _LONGEST_TITLE:
        problem = f"{excerpt(text)} is too long: the limit is {MOST_LETTERS} letters. Part words with commas."
    elif letters < 2:
        problem = f"{excerpt(text)} is too short: a word needs two letters or more."
    elif len(clue) > LONGEST_CLUE:
        problem = f"the clue of {excerpt(text)} is over the limit of {LONGEST_CLUE} characters."
    if problem:
        raise BookgenError(f"line {line}: {problem}" if line else problem)
    return Word(text, clue, f"{file}, line {line}" if line else "")


def title_of(text: str, line: int) -> str:
    title = one_line(text).strip("#*_:= ")
    if len(title) > _LONGEST_TITLE:
        raise BookgenError(f"line {line}: the title is over the limit of {_LONGEST_TITLE} characters.")
    return title


def is_phrase(text: str) -> bool:
    """Whether text is more like a clue than a word."""
    return len(text.split()) > 2


def check_total(words: int) -> None:
    if words > MOST_IN_SOURCE:
        raise BookgenError(f"is over the limit of {MOST_IN_SOURCE:,} words. Split it.")
