"""A fitting size and level for pupils aged 5 to 14. Each kind's are judgements, not classroom findings."""

from bookgen.core.errors import BookgenError
from bookgen.core.kind import AnyKind
from bookgen.core.levels import Level

USUAL_AGE = 7  # whose sizes a worksheet takes when no age is given
AGES = range(5, 15)


def for_age(kind: AnyKind, age: int) -> tuple[int, Level]:
    if age not in AGES:
        raise BookgenError(f"`age` runs from 5 to 14. For age {age}, choose with `size` and `difficulty`.", "age")
    side, level = kind.options.by_age[AGES.index(age) // 2]
    return side, level
