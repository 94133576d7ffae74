"""A fitting size and level for pupils aged 5 to 14. Each kind's are judgements, not classroom findings."""

import re

from bookgen.core.errors import BookgenError
from bookgen.core.kind import AnyKind
from bookgen.core.levels import EASY, EXPERT, MEDIUM, Level

USUAL_AGE = 7  # whose sizes a worksheet takes when no age is given
AGES = range(5, 15)
YOUNG = 10  # up to this age, the bundled topics are those for children


def span_of(ages: str | int) -> tuple[int, int] | None:
    """The youngest and the oldest, where a book's `ages` give both."""
    span = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:-|–|to)\s*([0-9]{1,3})\s*", str(ages))
    if span and int(span[1]) > int(span[2]):
        raise BookgenError(f"`ages={ages}` runs backwards. Give the youngest first.", "ages")
    return (int(span[1]), int(span[2])) if span else None


def middle_of(ages: str | int) -> int | None:
    """The age that a book is made for, if its `ages` are a child's and have an end."""
    span = span_of(ages) or span_of(f"{ages}-{ages}")
    return max(sum(span) // 2, AGES[0]) if span and span[1] <= AGES[-1] else None


def for_age(kind: AnyKind, age: int) -> tuple[int, Level]:
    if age not in AGES:
        raise BookgenError(f"`age` runs from 5 to 14. For age {age}, choose with `size` and `difficulty`.", "age")
    side, level = kind.options.by_age[AGES.index(age) // 2]
    return side, level


def for_ability(kind: AnyKind, age: int, ability: Level) -> tuple[int, Level]:
    """Medium is the age's own work, easy a step down, hard a step up and expert two.

    The steps are those from age to age, and after the last, the levels that remain.
    """
    steps: list[tuple[int, Level]] = list(dict.fromkeys(kind.options.by_age))
    side, top = steps[-1]
    steps += [(side, level) for level in Level if level > top]
    at = steps.index(for_age(kind, age)) + ability - MEDIUM
    return steps[min(max(at, 0), len(steps) - 1)]


def shifted(level: Level, ability: Level) -> Level:
    """The same steps where the size is fixed, and only the level can move."""
    return Level(min(max(level + ability - MEDIUM, EASY), EXPERT))
