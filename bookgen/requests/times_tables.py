"""The times tables that a user names: numbers and ranges, as in `3,4,8` or `2-12`."""

import re

from bookgen.core.errors import BookgenError, excerpt

Tables = int | str | list[int]


def parse_tables(value: Tables) -> tuple[int, ...]:
    """The different tables, rising. Which of them exist is the kind's to say."""
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    tables: set[int] = set()
    for part in re.sub(r" ?[-–] ?", "-", " ".join(text.split())).replace(",", " ").split():
        match = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", part)
        if not match or not (named := range(int(match[1]), int(match[2] or match[1]) + 1)):
            raise BookgenError(f"{excerpt(part)} is not a table or a rising range. Write 3,4,8 or 2-12.", "tables")
        tables.update(named)
    if not tables:
        raise BookgenError("`tables` is empty. Name one, or leave it out.", "tables")
    return tuple(sorted(tables))
