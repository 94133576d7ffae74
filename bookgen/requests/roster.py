"""Reading a class list: who the pupils are, and any level or size of their own."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from bookgen.core.errors import BookgenError, about, excerpt, located
from bookgen.core.grid import parse_size
from bookgen.core.levels import parse_level
from bookgen.core.run import Note
from bookgen.reading.prose import tidy
from bookgen.reading.tables import TableRow, read_table
from bookgen.reading.text import read_bytes
from bookgen.requests.request import MOST_PUPILS

T = TypeVar("T")


_WHO = "(?:student|pupil|learner|child|kid)s?"
_HEADINGS = {
    "first": rf"(?:{_WHO})?(?:legal)?(?:first|given|(?:first|given|fore|christian|f)names?)|vornamen?|rufname|prenoms?",
    "last": rf"(?:{_WHO})?(?:legal)?(?:last|(?:last|family|sur|l)name)|nachname|familienname|nomdefamille|apellidos?",
    "name": rf"(?:{_WHO})?(?:full|display)?names?(?:of{_WHO})?|nom|nombres?|nombrecompleto|nomcomplet|nom(?:et)?prenom"
    r"|nombreyapellidos?|apellidosynombre|nomdeleleve|namevorname|last(?:name)?first(?:name)?|имя|фио|이름|성명|氏名|名前|姓名",
    "who": rf"{_WHO}|alumn[oa]s?|estudiantes?|schuler(?:in)?|eleves?",
    "level": "(?:puzzle)?(?:level|difficulty)|niveau|nivel|stufe|schwierigkeit|difficulte|dificultad",
    "size": "(?:puzzle|grid)?size|grosse|taille|tamano",
}
_TITLE = re.compile(r"(?i)\d|:|^#|\b(class|klasse|classe|clase|roster|register|list|liste|lista|grade|year|total)\b")
_LIST_MARK = re.compile(r"^(?:\d+[.):]?\s+|\d+[.)]|[-•*]\s+)")


class Pupil(NamedTuple):
    name: str = ""
    difficulty: str | None = None
    size: str | None = None


def read_roster(path: Path, name_column: str | None, encoding: str | None, note: Note) -> list[Pupil]:
    with about("roster"), located(path):
        return parse_roster(read_bytes(path), name_column, encoding, note)


def parse_roster(data: bytes, name_column: str | None, encoding: str | None, note: Note) -> list[Pupil]:
    rows = read_table(data, encoding, note)
    at = _header_row(rows, name_column)
    header, body = (TableRow(0, []), _untitled(rows, note)) if at is None else (rows[at], rows[at + 1 :])
    body = [row for row in body if row.cells != header.cells]  # a heading may repeat on each page
    if not body:
        raise BookgenError("holds no pupils. Put one name on each line.")
    columns = _chosen_columns(header, body, name_column) if name_column else _name_columns(header, body)
    named = {row.line: name for row in body if (name := _name(row, columns, note))}
    body = [row for row in body if row.line in named]
    if not 1 <= len(body) <= MOST_PUPILS:
        raise BookgenError(f"holds {len(body)} pupils, and the limit is 1 to {MOST_PUPILS}.")
    levels = _optional(header, body, "level", lambda text: parse_level(text).label, note)
    sizes = _optional(header, body, "size", lambda text: str(parse_size(re.sub(r"[.,]0+$", "", text))), note)
    return [Pupil(named[row.line], levels.get(row.line), sizes.get(row.line)) for row in body]


def _plain(heading: str) -> str:
    return re.sub(
        r"[\W_]",
        "",
        unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", heading.casefold()))),
    )


def _role(heading: str) -> str | None:
    return next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, _plain(heading))), None)


def _columns(header: TableRow, role: str) -> list[int]:
    return [column for column, heading in enumerate(header.cells) if _role(heading) == role]


def _header_row(rows: Sequence[TableRow], name_column: str | None) -> int | None:
    """The row with the most known headings; or one that has words above a column of numbers or addresses."""
    wanted = {_plain(name) for name in (name_column or "").split(",") if not name.strip().isdigit()} - {""}

    def headings(at: int) -> int:
        cells = list(filter(None, rows[at].cells))
        return sum(bool(_role(cell)) + 9 * (_plain(cell) in wanted) for cell in cells)

    best = max(
        range(min(len(rows), 30)),
        key=lambda at: (headings(at), headings(at) and sum(map(bool, rows[at].cells))),
        default=None,
    )
    if best is None or headings(best) > 1:
        return best
    is_a_list = all(sum(map(bool, row.cells)) == 1 for row in rows[best:])
    above = [row for row in rows[:best] if sum(map(bool, row.cells)) >= sum(map(bool, rows[best].cells))]
    if headings(best) and (len(above) < 3 or is_a_list):  # lower down, it is a pupil whose surname is Child or Last
        return best
    first = next((at for at, row in enumerate(rows[:-1]) if sum(map(bool, row.cells)) > 1), None)
    if first is not None:
        for column, heading in enumerate(rows[first].cells):
            if _is_name(heading) and all(re.search(r"[\d@]", row.cell(column)) for row in rows[first + 1 :]):
                return first
    return None


def _untitled(rows: Sequence[TableRow], note: Note) -> Sequence[TableRow]:
    """A list with no header, less the lines above it that are plainly a title."""
    while len(rows) > 2 and sum(map(bool, rows[0].cells)) == 1:
        first, *rest = (_LIST_MARK.sub("", "".join(row.cells)) for row in rows[:4])
        stands_apart = rows[1].line - rows[0].line > 1 == rows[2].line - rows[1].line
        if (
            sum(map(bool, rows[-1].cells)) == 1
            and not stands_apart
            and not (_TITLE.search(first) and not _TITLE.search(rest[-1]))
        ):
            break
        note(f"Line {rows[0].line}, {excerpt(first)}, was taken as a title and not a pupil.")
        rows = rows[1:]
    return rows


def _is_name(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]", text)) and not re.search(r"[@\d]", text) and not _parsed(parse_level, text)


def _name_columns(header: TableRow, body: Sequence[TableRow]) -> list[int]:
    """The one column of names, or the columns of first and last names."""
    filled = [n for n in range(max(len(row.cells) for row in body)) if any(row.cell(n) for row in body)]
    lettered = [n for n in filled if any(re.search(r"[^\W\d_]", row.cell(n)) for row in body)]
    first, last, name, who = (
        [n for n in _columns(header, role) if n in lettered] for role in ("first", "last", "name", "who")
    )
    if first and last:
        return [first[0], last[0]]
    if len(whole := name or who) == 1 and (part := first or last):  # "Name" beside "Vorname" is the other half
        if all(row.cell(part[0]) in row.cell(whole[0]) for row in body):
            return whole
        return [part[0], *whole] if first else [*whole, part[0]]
    likely = [n for n in filled if 2 * sum(_is_name(_LIST_MARK.sub("", row.cell(n))) for row in body) > len(body)]
    candidates = whole or first or last or (filled if len(filled) == 1 else likely)
    if len(candidates) == 1:
        return candidates
    listed = "; ".join(f"{n + 1} {excerpt(header.cell(n) or body[0].cell(n))}" for n in filled[:12])
    raise BookgenError(
        f"it is unclear which column holds the names. The columns are: {listed}.\n"
        "Choose with `name_column=2`, or with `name_column=2,1` for first and last names.",
        field="name_column",
    )


def _chosen_columns(header: TableRow, body: Sequence[TableRow], choice: str) -> list[int]:
    headings = [_plain(heading) for heading in header.cells]
    columns = []
    for name in [choice] if _plain(choice) and _plain(choice) in headings else choice.split(","):
        if _plain(name) and _plain(name) in headings:
            columns.append(headings.index(_plain(name)))
        elif re.fullmatch(r"\s*[1-9][0-9]{0,3}\s*", name) and any(row.cell(int(name) - 1) for row in body):
            columns.append(int(name) - 1)
        else:
            known = ", ".join(filter(None, header.cells)) or f"1 to {max(len(row.cells) for row in body)}"
            raise BookgenError(f"has no column {excerpt(name)}. The columns are: {known}.", "name_column")
    return columns


def _name(row: TableRow, columns: Sequence[int], note: Note) -> str:
    """A pupil's name as "First Last", or nothing for a row that is not a pupil."""
    name = _LIST_MARK.sub("", tidy(" ".join(filter(None, map(row.cell, columns)))))
    if not re.search(r"[^\W\d_]", name) or re.match(r"(?i)#|(totals?|count|sum|summe|anzahl)\b", name):
        note(f"Line {row.line} names no pupil, and was skipped.")
        return ""
    if len(name) > 100:
        raise BookgenError(
            f"line {row.line}: {excerpt(name)} is too long for a name. Look for an unclosed quotation mark."
        )
    last, comma, first = name.partition(",")
    if comma and len(columns) == 1 and not re.fullmatch(r"(?i)\s*(jr|sr|i{2,3}|iv)\.?", first):
        return f"{first.strip()} {last.strip()}".strip()
    return name


def _parsed(parse: Callable[[str], T], text: str) -> T | None:
    try:
        return parse(text)
    except BookgenError:
        return None


def _optional(
    header: TableRow, body: Sequence[TableRow], role: str, parse: Callable[[str], str], note: Note
) -> dict[int, str]:
    """The values of the level or size column, by line. A school's own "Level" column, of grades, is not one."""
    unheaded = range(max(len(row.cells) for row in body)) if role == "level" and not header.cells else ()
    for column in _columns(header, role) or unheaded:
        cells = {row.line: unicodedata.normalize("NFKC", row.cell(column)).strip(".-") for row in body}
        cells = {line: text for line, text in cells.items() if text.lower() not in ("", "n/a", "nan")}
        if any(_parsed(parse, text) for text in cells.values()):
            values = {}
            for line, text in cells.items():
                with located(f"line {line}"):
                    values[line] = parse(text)
            return values
        if cells and header.cells:
            example = "easy, medium, hard or expert" if role == "level" else "a size such as 6"
            note(f"The column {excerpt(header.cell(column))} does not hold {example}, so it was not used.")
    return {}
