"""Which rows are pupils. Exports add titles, totals, page numbers and staff, and those are not like the other rows.

A row is judged twice: is its name like the other names, and are its other cells like those of the other rows?
A slight doubt of one sort is never enough, since a pupil may have one name, or no marks yet.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mode
from typing import NamedTuple

from bookgen.reading.tables import TableRow
from bookgen.requests.roster.cells import Content, content_of, full_name, most, unlisted, words_in
from bookgen.requests.roster.table import Table, role_of

# The words of a report. Nobody is called by those of the first sort; somebody may be by the second.
_NO_NAME = re.compile(
    "(sub)?totals?|averages?|avg|median|maximum|minimum|points|possible|printed|generated|exported|report|confidential"
    "|students?|pupils?|learners?|boys|girls|males?|females?|class|register|roster|list|year|room|teacher|absent"
    "|summe|gesamt|anzahl|durchschnitt|klasse|liste|seite|moyenne|classe|effectif|clase|lista|promedio|pagina|mittelwert"
    "|teachers|classmates|groups?|updated|highest|lowest|scores?|std|stdev|deviation"
)
_MAYBE_NAME = re.compile(
    "sum|count|mean|max|min|dev|page|date|grade|test|sample|demo|grand|number|end|out|of|on|by|in|the|von|de|sur"
)
_GATHERING = re.compile(r"(?i).+ (table|group|club|team|school|academy|primary|elementary)")
_TITLED = re.compile(r"(?i)(mrs?|m[sx]|miss|master|dr|herr|frau|mme|sra)\.? ")
_STAFF = re.compile(r"(?i)\b(teacher|tutor|instructor|assistant|manager)\b")
_GONE = re.compile(r"(?i)withdrawn|inactive|left|leaver|dropped|transferred|unenrolled|inaktiv|abgemeldet|inactif|baja")
_MARK = re.compile(r"[0-9]{1,3}([.,][0-9]+)?%?")  # a score, which a pupil may well lack


class _Form(NamedTuple):
    """How a name is written."""

    content: Content
    has_all_halves: bool
    is_several_words: bool
    has_comma: bool
    is_capitalised: bool


@dataclass(frozen=True)
class _Usual:
    """What most rows are like."""

    name: _Form
    contents: dict[int, Content]  # of the other columns that are mostly filled alike
    details: list[int]  # those of them that any pupil on a school's roll would have
    roles: list[int]  # those that say "Student"
    statuses: list[int]
    words: int  # in a name
    is_titled: bool  # the pupils themselves are Miss and Master


def odd_rows(table: Table, names: Sequence[int], optional: Sequence[int]) -> list[TableRow]:
    """The rows that are no pupils. A pupil may leave the `optional` columns empty."""
    likely = [row for row in table.rows if not _is_report(row, names) and all(map(row.cell, names))]
    usual = _usual(Table(table.headings, likely or table.rows), names, optional)
    titles = [] if table.headings else _titles(table.rows, names, usual)
    return [row for row in table.rows if row in titles or _is_odd(row, names, usual)]


def _name(row: TableRow, names: Sequence[int]) -> str:
    return full_name(list(map(row.cell, names)))


def _name_form(row: TableRow, names: Sequence[int]) -> _Form:
    name, typed = _name(row, names), unlisted(row.cell(names[0]))
    words = name.split() or [""]
    is_capitalised = not (words[0][:1].islower() or words[-1][:1].islower())
    return _Form(content_of(name), all(map(row.cell, names)), len(words) > 1, "," in typed, is_capitalised)


def _usual(table: Table, names: Sequence[int], optional: Sequence[int]) -> _Usual:
    contents: dict[int, Content] = {}
    for column in table.columns:
        ((content, count),) = Counter(content_of(row.cell(column)) for row in table.rows).most_common(1)
        if (
            column not in (*names, *optional)
            and content not in (Content.EMPTY, Content.LEVEL)
            and 2 * count > len(table.rows)
        ):
            contents[column] = content
    ((name, _),) = Counter(_name_form(row, names) for row in table.rows).most_common(1)
    details = [column for column in contents if not most(map(_MARK.fullmatch, table.values(column)))]
    roles = [column for column in contents if most(role_of(value) == "who" for value in table.values(column))]
    typed = [_name(row, names) for row in table.rows]
    words = mode(len(text.split()) for text in typed)
    return _Usual(name, contents, details, roles, table.headed("status"), words, most(map(_TITLED.match, typed)))


def _is_report(row: TableRow, names: Sequence[int]) -> bool:
    """Whether a name is wholly a report's words, such as "Class average" or "Page 1 of 1"."""
    words = words_in(_name(row, names))
    worded = [word for word in words if not re.search(r"\d", word)]
    if not worded or not all(_NO_NAME.fullmatch(word) or _MAYBE_NAME.fullmatch(word) for word in worded):
        return False
    return worded != words or any(map(_NO_NAME.fullmatch, worded))


def _is_odd(row: TableRow, names: Sequence[int], usual: _Usual) -> bool:
    name, form = _name(row, names), _name_form(row, names)
    if not name or name.startswith("#") or _is_report(row, names):
        return True
    is_no_name = form.content in (Content.EMPTY, Content.NUMBER, Content.ADDRESS) or ":" in name
    if is_no_name and form.content != usual.name.content:
        return True
    if _is_no_pupil(row, name, usual):
        return True
    words = words_in(name)
    if form != usual.name and all(map(_MAYBE_NAME.fullmatch, words)) and (row.width > 1 or len(words) > 1):
        return True
    has_report_word = any(map(_NO_NAME.fullmatch, words))
    if has_report_word and form != usual.name:
        return True
    unlike = [column for column, content in usual.contents.items() if content_of(row.cell(column)) != content]
    lacks_details = bool(usual.details) and set(usual.details) <= set(unlike)
    is_mostly_unlike = bool(unlike) and 2 * len(unlike) >= len(usual.contents)
    if has_report_word or form._replace(is_several_words=usual.name.is_several_words) != usual.name:
        return lacks_details or is_mostly_unlike
    # A new pupil has no details yet, but has a name like the others'.
    is_like_in_length = len(words) == usual.words or len(names) > 1
    return lacks_details and len(usual.details) > 1 and not is_like_in_length


def _is_no_pupil(row: TableRow, name: str, usual: _Usual) -> bool:
    """Whether a row says that it is of a group, of an adult, or of one who has left."""
    return bool(
        _GATHERING.fullmatch(name)
        or _STAFF.search(name)
        or (_TITLED.match(name) and not usual.is_titled)
        or any(row.cell(column) and not _says_pupil(row.cell(column)) for column in usual.roles)
        or any(_GONE.fullmatch(row.cell(column)) for column in usual.statuses)
    )


def _says_pupil(role: str) -> bool:
    return not _STAFF.search(role) and "who" in map(role_of, [role, *words_in(role)])


def _titles(rows: Sequence[TableRow], names: Sequence[int], usual: _Usual) -> list[TableRow]:
    """The lines at the top of a list with no headings that stand apart from it, or have a number or a report's word."""
    for at, (row, below, further) in enumerate(zip(rows, rows[1:], rows[2:], strict=False)):
        name = _name(row, names)
        stands_apart = below.line - row.line > 1 and further.line - below.line == 1
        is_coded = content_of(name) == Content.CODE and usual.name.content != Content.CODE
        if row.width > 1 or not (stands_apart or is_coded or any(map(_NO_NAME.fullmatch, words_in(name)))):
            return list(rows[:at])
    return list(rows[:-2])
