"""Choosing puzzles by number, as in 3,7-9."""

import re
from collections.abc import Collection

from bookgen.core.errors import BookgenError, excerpt

Selection = int | str | list[int | str]

_ID = re.compile("[A-Z2-7]{8}")


def selected(numbers: Collection[int], selection: str | None, field: str) -> list[int]:
    """The ones among `numbers` that a field names, in its order; or all, if it was not given."""
    if selection is None:
        return list(numbers)
    wanted = []
    for item in selection.split(","):
        match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[-–]\s*([0-9]{1,9})\s*)?", item)
        if not match or int(match[1]) > int(match[2] or match[1]):
            raise BookgenError(f"`{field}` {excerpt(selection)} is not a list of numbers. Write it as 3,7-9.", field)
        for number in range(int(match[1]), int(match[2] or match[1]) + 1):
            if number not in numbers:
                raise BookgenError(
                    f"there is no puzzle {number}. They run from {min(numbers)} to {max(numbers)}.", field
                )
            wanted.append(number)
    return list(dict.fromkeys(wanted))


def in_turn(numbers: Collection[int], selection: Selection | None, field: str) -> list[int | str]:
    """The same, but none if it was not given. In a list, a number may come again, and a puzzle may go by its id."""
    items = [] if selection is None else selection if isinstance(selection, list) else [selection]
    wanted: list[int | str] = []
    for item in map(str, items):
        wanted += [item] if _ID.fullmatch(item) else selected(numbers, item, field)
    return wanted
