"""A class list as a teacher types it: along one line, or with a level or a remark after some of the names."""

import re
from collections.abc import Mapping, Sequence

from bookgen.core.errors import excerpt
from bookgen.core.run import Note
from bookgen.reading.tables import TableRow
from bookgen.requests.roster.cells import Content, content_of
from bookgen.requests.roster.table import Table, role_of
from bookgen.requests.roster.work import Group, group_in

_BETWEEN_NAMES = re.compile(r",? (?:and|&) |(?:^| )[0-9]{1,3}[.)] ")
_DASH = re.compile(r"(?<=\D) [-–—] ")
_BRACKETED = re.compile(r"(.+?) *[(\[]([^(\[]+)[)\]]")


def as_a_table(rows: Sequence[TableRow], note: Note) -> Sequence[TableRow]:
    if len(rows) == 1 and (names := _names_along(rows[0])):
        note(f"The one line was read as {len(names)} pupils.")
        rows = [TableRow(number, [name]) for number, name in enumerate(names, 1)]
    if all(len(row.cells) == 1 for row in rows):
        return [row._replace(cells=_DASH.split(row.cells[0])) for row in rows]
    return rows


def _names_along(row: TableRow) -> list[str]:
    """Empty unless there are three or more, since one name may have a comma in it."""
    cells = row.cells if len(row.cells) > 1 else row.cells[0].split(",")
    names = [name.strip() for cell in cells for name in _BETWEEN_NAMES.split(f" {cell}") if name.strip()]
    are_names = all(content_of(name) == Content.WORDS and len(name) > 1 and not role_of(name) for name in names)
    return names if are_names and len(names) > 2 and not any(name.lower() in ("jr", "jr.") for name in names) else []


def without_bracketed_levels(
    table: Table, column: int, groups: Mapping[str, Group], note: Note
) -> tuple[Table, dict[int, Group]]:
    """Those levels, by line. Brackets may also hold a nickname, which stays."""
    rows, levels, strange = [], {}, []
    for row in table.rows:
        if bracketed := _BRACKETED.fullmatch(row.cell(column)):
            if group := group_in(bracketed[2], groups):
                levels[row.line] = group
                row = row._replace(cells=[*row.cells[:column], bracketed[1], *row.cells[column + 1 :]])
            else:
                strange.append(bracketed)
        rows.append(row)
    for each in strange if levels else ():
        note(f"{excerpt(each[2])} is no level, so the sheet will say {excerpt(each[0])}.")
    return Table(table.headings, rows), levels
