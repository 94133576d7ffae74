"""Tables as offices export them: CSV with any usual separator and encoding, or a workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from typing import NamedTuple

from bookgen.core.errors import BookgenError, excerpt
from bookgen.core.run import Note
from bookgen.reading.codepages import table_text
from bookgen.reading.text import MEGABYTE

_LAST_ROW = 24_000  # that may hold anything
_MOST_ROWS, _MOST_COLUMNS = 25_000, 200  # that are looked at: a sheet may claim a million


class TableRow(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def width(self) -> int:
        """How many cells hold anything."""
        return sum(map(bool, self.cells))

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))


def read_table(data: bytes, encoding: str | None, note: Note) -> list[TableRow]:
    """The rows of a table, or of the sheet that a workbook opens at."""
    sheets = read_sheets(data, encoding, note, opened_first=True)
    name, rows = next(iter(sheets.items()), ("", []))
    if len(sheets) > 1:
        note(f"The workbook has several sheets, and {excerpt(name)} was read.")
    return rows


def read_sheets(data: bytes, encoding: str | None, note: Note, opened_first: bool = False) -> dict[str, list[TableRow]]:
    """By the name of each sheet that has any, the rows that are not empty, with their cells trimmed."""
    if data.startswith(b"PK\3\4"):
        sheets = _workbook(data, opened_first, note)
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BookgenError("is an old .xls workbook, or is locked with a password. Save it as .xlsx or CSV.")
    else:
        sheets = {"": _delimited(table_text(data, encoding, note))}
    return {name: filled for name, rows in sheets.items() if (filled := _trimmed(rows))}


def _trimmed(rows: list[TableRow]) -> list[TableRow]:
    trimmed = (TableRow(line, [" ".join(cell.split()) for cell in cells[:_MOST_COLUMNS]]) for line, cells in rows)
    kept = [row for row in trimmed if any(row.cells)]
    if kept and kept[-1].line > _LAST_ROW:
        raise BookgenError(f"is over the limit of {_LAST_ROW:,} rows. Split it.")
    return kept


def _delimited(text: str) -> list[TableRow]:
    lines = re.sub("\r+\n?", "\n", text).split("\n", _MOST_ROWS)[:_MOST_ROWS]
    hint = re.fullmatch(r"sep=(.)\s*", lines[0], re.IGNORECASE)
    if hint:
        lines[0] = ""
    separator = hint[1] if hint else _separator(lines)
    try:
        reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=separator != " ")
        return [TableRow(reader.line_num, cells) for cells in reader]
    except (csv.Error, ValueError, TypeError):
        raise BookgenError("is not a list or a table. Look for a quotation mark that is never closed.") from None


def _separator(lines: list[str]) -> str:
    """The mark that most lines have. In a list of "Lee, Sam" the comma parts no columns."""
    bare = [re.sub('"[^"]*"', "", line) for line in lines if line.strip()]
    found = Counter(mark for line in bare for mark in "\t;|," if mark in line)
    usual = [mark for mark in "\t;|," if 2 * found[mark] >= len(bare)]
    likeliest = usual or [mark for mark, _ in found.most_common(1) if mark != ","]
    if not likeliest:
        return "\t"
    is_last_first = all(re.fullmatch(r"[^,]+, [^,]+(, (Jr|Sr|II|III|IV)\.?)?", line) for line in bare if "," in line)
    has_columns = re.search(r"(?i)name.*, |, .*name|, (easy|medium|hard|expert|level|\d)", "\n".join(bare))
    return "\t" if likeliest[0] == "," and is_last_first and not has_columns else likeliest[0]


def _workbook(data: bytes, opened_first: bool, note: Note) -> dict[str, list[TableRow]]:
    import openpyxl

    sheets = {}

    def text(value: object) -> str:
        if isinstance(value, float):
            return f"{value:.15g}"  # all the digits that a spreadsheet keeps
        return "" if value is None else str(value)

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > 50 * MEGABYTE:
            raise BookgenError("unpacks to over the limit of 50 MB. Save what is needed as CSV.")
        with warnings.catch_warnings(action="ignore"):
            workbook = openpyxl.load_workbook(io.BytesIO(data), data_only=True, keep_links=False)
            shown = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
            for sheet in sorted(shown, key=lambda sheet: opened_first and sheet is not workbook.active):
                last_row, last_column = min(sheet.max_row, _MOST_ROWS), min(sheet.max_column, _MOST_COLUMNS)
                values = sheet.iter_rows(1, last_row, 1, last_column, values_only=True)
                filled = [TableRow(line, list(map(text, row))) for line, row in enumerate(values, 1) if any(row)]
                rows = [row for row in filled if not sheet.row_dimensions[row.line].hidden]
                if len(rows) < len(filled):
                    share = f"{len(filled) - len(rows)} of {len(filled)}"
                    note(f"Hidden or filtered rows of {excerpt(sheet.title)} were left out: {share}.")
                sheets[sheet.title] = rows
    except BookgenError:
        raise
    except Exception:  # a damaged workbook can trip the library into any error
        raise BookgenError("is damaged or is not an .xlsx workbook. Save it as .xlsx or CSV.") from None
    return sheets
