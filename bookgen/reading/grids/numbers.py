"""What the cells of a number grid mean: a number, an empty cell or a hole."""

import re
from enum import Enum, auto
from functools import lru_cache


class Blank(Enum):
    EMPTY = auto()
    HOLE = auto()
    DOT = auto()  # empty, except beside another mark for empty, where it is a hole


_MARKS = (
    (Blank.EMPTY, re.compile(r"|-+|_+|\?+|0+(\.0+)?|none|null|nan")),
    (Blank.HOLE, re.compile(r"#+|x+|\*+|-0*1(\.0+)?")),
    (Blank.DOT, re.compile(r"\.{1,3}")),
)
_NUMBER = re.compile(r"\+?0*([0-9]{1,9})(\.0+)?")


@lru_cache(maxsize=4096)
def meaning(text: str) -> int | Blank | None:
    """What a cell holds, or None if it is not the cell of a number grid."""
    for blank, mark in _MARKS:
        if mark.fullmatch(text.lower()):
            return blank
    number = _NUMBER.fullmatch(text)
    return int(number[1]) or Blank.EMPTY if number else None
