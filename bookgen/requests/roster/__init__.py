"""Reading a class list: who the pupils are, and any level, size or age of their own."""

from typing import NamedTuple

from bookgen.core.errors import BookgenError, excerpt
from bookgen.core.grid import Size, parse_size
from bookgen.core.levels import parse_level
from bookgen.core.run import Note
from bookgen.reading.tables import read_table
from bookgen.requests.request import LONGEST_NAME, MOST_PUPILS, ListedPupil, WorksheetRequest
from bookgen.requests.roster.cells import full_name
from bookgen.requests.roster.names import name_columns
from bookgen.requests.roster.rows import odd_rows
from bookgen.requests.roster.table import Table, table_of
from bookgen.requests.roster.typed import as_a_table, without_bracketed_levels
from bookgen.requests.roster.work import Group, ages_in, groups_in, parse_groups, sizes_in


class Pupil(NamedTuple):
    name: str = ""
    group: Group | None = None
    size: Size | None = None
    age: int | None = None


def from_listed(listed: ListedPupil) -> Pupil:
    group = Group(parse_level(listed.level), listed.group or "") if listed.level else None
    size = None if listed.size is None else parse_size(str(listed.size))
    return Pupil(" ".join(listed.name.split()), group, size, listed.age)


def as_listed(pupil: Pupil) -> ListedPupil:
    level, group = (pupil.group.level.label, pupil.group.name or None) if pupil.group else (None, None)
    size = str(pupil.size) if pupil.size else None
    return ListedPupil(name=pupil.name, level=level, group=group, size=size, age=pupil.age)


def parse_roster(data: bytes, request: WorksheetRequest, note: Note) -> list[Pupil]:
    groups = parse_groups(request.groups or "")
    chosen = [request.name_column or "", *(request.name_column or "").split(","), request.level_column or ""]
    rows = as_a_table(read_table(data, request.encoding, note), note)
    _check_count(len(rows), most=2 * MOST_PUPILS)
    table = table_of(rows, [heading for heading in chosen if not heading.strip().isdigit()], note)
    _check_count(len(table.rows), most=2 * MOST_PUPILS)
    columns = name_columns(table, request.name_column)
    table = _pupils_only(table, columns, request, note)
    table, bracketed = without_bracketed_levels(table, columns[-1], groups, note)
    is_all_said = bracketed and len(table.columns) == len(columns)
    levels = bracketed if is_all_said else bracketed | groups_in(table, request.level_column, groups, note)
    sizes, ages = sizes_in(table, note), ages_in(table, note)
    pupils = []
    for row in table.rows:
        name = full_name(list(map(row.cell, columns)))
        if len(name) > LONGEST_NAME:
            problem = f"{excerpt(name)} is too long for a name. Look for an unclosed quotation mark."
            raise BookgenError(f"line {row.line}: {problem}")
        pupils.append(Pupil(name, levels.get(row.line), sizes.get(row.line), ages.get(row.line)))
    return pupils


def _pupils_only(table: Table, names: list[int], request: WorksheetRequest, note: Note) -> Table:
    optional = table.headed("level", "size", "age")
    if request.level_column:
        optional.append(table.column_called(request.level_column, "level_column"))
    odd = odd_rows(table, names, optional)
    for row in odd:
        note(f"Line {row.line}, {excerpt(row.text)}, is not like the pupils' rows and was left out.")
    _check_count(len(table.rows) - len(odd), most=MOST_PUPILS)
    return Table(table.headings, [row for row in table.rows if row not in odd])


def _check_count(rows: int, most: int) -> None:
    if not rows:
        raise BookgenError("holds no pupils. Put one name on each line.")
    if rows > most:
        raise BookgenError(f"holds {rows} rows of pupils, and the limit is 1 to {MOST_PUPILS}.")
