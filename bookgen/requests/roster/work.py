"""The columns that give a pupil their own work: a level or group, a size and an age. Values are by line."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from bookgen.core.errors import BookgenError, about, excerpt, located, unknown
from bookgen.core.grid import Size, parse_size
from bookgen.core.levels import LEVELS, MEDIUM, Level, parse_level
from bookgen.core.run import Note
from bookgen.requests.ages import AGES
from bookgen.requests.roster.cells import level_in
from bookgen.requests.roster.table import Table

_GROUPING = re.compile(r"(?i)\b(group|set|band|ability|gruppe|groupe|grupo)\b")  # a heading that may mean levels


class Group(NamedTuple):
    level: Level
    name: str = ""  # the school's own, such as HA


def parse_groups(text: str) -> dict[str, Group]:
    """`LA=easy,HA=hard`, by each name's key."""
    groups: dict[str, Group] = {}
    for item in filter(str.strip, text.split(",")):
        name, _, level = (part.strip() for part in item.rpartition("="))
        if not name or _key(name) in groups:
            problem = f"{excerpt(name)} is given twice" if name else f"{excerpt(item)} has no name"
            raise BookgenError(f"{problem}. Write `groups=LA=easy,MA=medium,HA=hard`.", "groups")
        with about("groups"):
            groups[_key(name)] = Group(level_in(level) or parse_level(level), name)
    return groups


def _key(name: str) -> str:
    """Marks such as + and * may be all that tells two groups apart."""
    return re.sub(r"[.,]0+$", "", " ".join(unicodedata.normalize("NFKC", name).casefold().split()))


def _cells(table: Table, column: int) -> dict[int, str]:
    cells = {row.line: unicodedata.normalize("NFKC", row.cell(column)) for row in table.rows}
    return {line: text for line, text in cells.items() if text.lower().strip(".- ") not in ("", "n/a", "nan")}


def group_in(text: str, groups: Mapping[str, Group]) -> Group | None:
    level = level_in(text)
    return groups.get(_key(text)) or (Group(level) if level else None)


def groups_in(table: Table, choice: str | None, groups: Mapping[str, Group], note: Note) -> dict[int, Group]:
    def holds_levels(column: int) -> bool:
        """Under another heading, one such word among others is chance, as "Medium" is among shirt sizes."""
        found = [group_in(text, groups) for text in _cells(table, column).values()]
        known = set(filter(None, found))
        if groups and not any(group.name for group in known):
            return False
        is_meant = (all(found) or not table.headings) and known != {Group(MEDIUM)}
        return bool(known) and (column in table.headed("level") or len(known) > 1 or is_meant)

    if choice:
        columns = [table.column_called(choice, "level_column")]
    else:
        columns = [
            column for column in table.columns if holds_levels(column) and column not in table.headed("size", "age")
        ]
        columns = [column for column in columns if column in table.headed("level")] or columns
    if len(columns) > 1 or (groups and not columns):
        raise table.question(
            "it is unclear which column holds the levels.", "Choose with `level_column`.", "level_column"
        )
    if not columns:
        grouping = [column for column in table.columns if _GROUPING.search(table.title(column))]
        for column in table.headed("level") or [each for each in grouping if len({*_cells(table, each).values()}) > 1]:
            note(
                f"The column {table.title(column)} holds no levels that bookgen knows, so it was not used. "
                "Say what its values mean with `groups`, as in LA=easy,HA=hard."
            )
        return {}
    found = {}
    for line, text in _cells(table, columns[0]).items():
        if not (group := group_in(text, groups)):
            error = unknown(
                "difficulty", text, [*(group.name for group in groups.values()), *(level.label for level in LEVELS)]
            )
            raise BookgenError(
                f"line {line}: {error} Say what other values mean with `groups`.", "groups" if groups else None
            )
        found[line] = group
    return found


def sizes_in(table: Table, note: Note) -> dict[int, Size]:
    for column in table.headed("size"):
        cells = {line: re.sub(r"[.,]0+$", "", text) for line, text in _cells(table, column).items()}
        if any(re.fullmatch(r"[0-9]+( ?[xX×] ?[0-9]+)?", text) for text in cells.values()):
            sizes = {}
            for line, text in cells.items():
                with located(f"line {line}"):
                    sizes[line] = parse_size(text)
            return sizes
        note(f"The column {table.title(column)} does not hold a size such as 6, so it was not used.")
    return {}


def ages_in(table: Table, note: Note) -> dict[int, int]:
    """Whole years, from cells such as 8, 8.5, 8y 3m or 8/03."""
    ages = {}
    for column in table.headed("age")[:1]:
        for line, text in _cells(table, column).items():
            years = re.fullmatch(r"([0-9]{1,2})(?:[.,/:][0-9]+| ?[^\W\d_m][^\W\d_]*\.?(?:,? ?[0-9]{1,2} ?\w*)?)?", text)
            if not years:
                note(f"Line {line}: {excerpt(text)} is not an age in years, so it was not used.")
                continue
            ages[line] = min(max(int(years[1]), AGES[0]), AGES[-1])
            if ages[line] != int(years[1]):
                note(f"Ages run from {AGES[0]} to {AGES[-1]}, so {years[1]} was taken as {ages[line]}.")
    return ages
