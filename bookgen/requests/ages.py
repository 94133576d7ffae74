"""A fitting size and level for pupils aged 5 to 14. Each kind's are judgements, not classroom findings."""

from bookgen.core.errors import BookgenError
from bookgen.core.kind import AnyKind
from bookgen.core.levels import EASY, EXPERT, MEDIUM, Level

USUAL_AGE = 7  # whose sizes a worksheet takes when no age is given
AGES = range(5, 15)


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
