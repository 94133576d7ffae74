"""Word lists as tables: columns of words, clues and topics, or one list to a column."""

import re
from collections.abc import Sequence

from bookgen.core.errors import BookgenError, excerpt
from bookgen.core.run import Note
from bookgen.core.words import Word, WordList, capitals, unaccented
from bookgen.reading.tables import TableRow
from bookgen.reading.text import Line
from bookgen.reading.wordlists.entries import check_total, entry, is_phrase, title_of, unlisted
from bookgen.reading.wordlists.typed import lists_in_lines, written

_HEADINGS = {
    "word": "(spelling)?words?|answers?|terms?|spellings?"
    "|palabras?|respuestas?|wort(er)?|antwort|losung|mots?|reponses?",
    "clue": "clues?|definitions?|hints?|meanings?|questions?|pistas?|definicion(es)?|hinweise?|fragen?|indices?",
    "topic": "topics?|themes?|title|category|list|week|puzzle|temas?|thema|titel|titre|titulo",
}
_HIGHEST = 5  # rows: how far down the headings may be


def _role(heading: str) -> str | None:
    plain = unaccented(capitals(heading)).lower()
    return next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, plain)), None)


def _roles(cells: Sequence[str]) -> list[str | None]:
    """Of a row of headings. Beside other words, "answer" alone is a word like them."""
    roles = list(map(_role, cells))
    return roles if "word" in roles else []


def is_pasted_table(text: str) -> bool:
    """Whether text opens with headings, or has more columns than a number, a word and its clue."""
    top = text.lstrip()[:2000].splitlines()[:_HIGHEST]
    is_headed = any(map(_heads_columns, top[:-1]))
    is_headed = is_headed or [line.strip().lower() for line in top[:1]] in (["word"], ["words"])
    return is_headed or any(
        len([cell for cell in line.split("\t") if re.search(r"\w\D", cell[1:])]) > 2 for line in top
    )


def _heads_columns(line: str) -> bool:
    """Parted by commas, `week, month, term` is a list of words, so there every cell must be a heading."""
    cells = re.split("[\t,;]", line)
    roles = _roles(cells)
    is_plain = "\t" in line or all(role or len(cell.strip()) < 4 for role, cell in zip(roles, cells, strict=False))
    return len(set(filter(None, roles))) > 1 and len(cells) < 5 and is_plain


def lists_in_table(rows: Sequence[TableRow], file: str, note: Note) -> list[WordList]:
    check_total(sum(row.width for row in rows) // 4)
    rows = _without_numbering([row for row in rows if re.search(r"[^\W_]", row.text)])
    at = next((at for at, row in enumerate(rows[:_HIGHEST]) if _is_headings(row, rows[:at])), None)
    if at is not None:
        title = title_of(rows[0].text, rows[0].line) if at else ""
        _note_unread(rows[at], rows[at + 1 :], file, note)
        return _headed(title, rows[at], rows[at + 1 :], file)
    if len(rows) < 2 or all(row.width == 1 for row in rows):
        return lists_in_lines(_lone_column(rows, file, note), file, note)
    title = title_of(rows[0].text, rows[0].line) if rows[0].width == 1 else ""
    rows = rows[1:] if title else rows
    columns = sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})
    clues = [column for column in columns if 3 * sum(" " in row.cell(column) for row in rows) >= 2 * len(rows)]
    is_clue_first = clues == columns[:1] and any(is_phrase(row.cell(clues[0])) for row in rows)
    if len(columns) == 2 and (clues == columns[1:] or is_clue_first):
        (words,) = set(columns) - set(clues)
        return [WordList(title, tuple(_entry(row, words, clues[0], file) for row in rows))]
    note(f"Line {rows[0].line} of {file}, {excerpt(rows[0].text)}, was taken as the titles of its columns' lists.")
    return [_column(rows[0], rows[1:], column, file) for column in columns]


def _note_unread(headings: TableRow, rows: Sequence[TableRow], file: str, note: Note) -> None:
    """What seem to be headings may be words."""
    named = zip(headings.cells, _roles(headings.cells), strict=True)
    if unread := [cell for at, (cell, role) in enumerate(named) if not role and any(row.cell(at) for row in rows)]:
        columns = " and ".join(map(excerpt, unread[:3]))
        note(f"Line {headings.line} of {file} was taken as headings, and what stands under {columns} was not read.")
    elif headings.width == 1 and headings.text.islower():
        note(f"Line {headings.line} of {file}, {excerpt(headings.text)}, was taken as a heading and not as a word.")


def _is_headings(row: TableRow, above: Sequence[TableRow]) -> bool:
    roles = set(filter(None, _roles(row.cells)))
    return len(roles) > 1 or (bool(roles) and not above)


def _without_numbering(rows: Sequence[TableRow]) -> list[TableRow]:
    """Less a first column that only counts or bullets the rows."""
    if len(rows) > 1 and all(len(row.cell(0)) == 1 and not row.cell(0).isalnum() for row in rows):  # bullets
        return [row._replace(cells=row.cells[1:]) for row in rows]
    numbers = [row.cell(0).rstrip(".)") for row in rows if row.width > 1][1:]
    counts = [list(map(str, range(first, first + len(numbers)))) for first in (1, 2)]
    if len(numbers) < 2 or numbers not in counts or any(_role(row.cell(0)) == "topic" for row in rows[:_HIGHEST]):
        return list(rows)
    return [row._replace(cells=row.cells[1:]) if row.width > 1 else row for row in rows]


def _lone_column(rows: Sequence[TableRow], file: str, note: Note) -> list[Line]:
    """As lines of text. The first is a heading only if it is written unlike the rest."""
    lines = written(Line(row.line, row.text) for row in rows)
    if len(lines) > 2:
        top, rest = lines[0].text, [line.text for line in lines[1:]]
        is_numbered = re.search(r"\w \d+$", top) and not any(re.search(r"\d", text) for text in rest)
        if is_numbered or (top[0].isupper() and 2 * sum(text[0].islower() for text in rest) > len(rest)):
            if not is_numbered and not top.endswith(":"):
                note(f"Line {lines[0].number} of {file}, {excerpt(top)}, was taken as the title and not as a word.")
            lines[0] = lines[0]._replace(text=f"# {top}")
    return lines


def _headed(title: str, headings: TableRow, rows: Sequence[TableRow], file: str) -> list[WordList]:
    roles = _roles(headings.cells)
    if roles.count("word") > 1:
        raise BookgenError(f"line {headings.line}: several columns are headed as words. Head each with its topic.")
    word, clue, topic = (roles.index(role) if role in roles else None for role in _HEADINGS)
    assert word is not None
    by_topic: dict[str, list[Word]] = {}
    for row in rows:
        if topic is not None and row.cell(topic):  # a topic may be written only beside its first word
            name = row.cell(topic)
            title = title_of(f"{headings.cell(topic).capitalize()} {name}" if name.isdigit() else name, row.line)
        if row.cell(word) or (clue is not None and row.cell(clue)):
            by_topic.setdefault(title, []).append(_entry(row, word, clue, file))
    if not by_topic:
        raise BookgenError(f"line {headings.line}: the list is empty. Put its words below the headings.")
    return [WordList(title, tuple(words)) for title, words in by_topic.items()]


def _entry(row: TableRow, word: int, clue: int | None, file: str) -> Word:
    if not row.cell(word):
        raise BookgenError(f"line {row.line}: {excerpt(row.text)} has no word.")
    return entry(unlisted(row.cell(word)), "" if clue is None else row.cell(clue), file, row.line)


def _column(headings: TableRow, rows: Sequence[TableRow], column: int, file: str) -> WordList:
    title = title_of(headings.cell(column), headings.line)
    words = tuple(_entry(row, column, None, file) for row in rows if row.cell(column))
    if not words:
        raise BookgenError(f"line {headings.line}: the list {excerpt(title)} is empty. Put its words below it.")
    return WordList(title, words)
