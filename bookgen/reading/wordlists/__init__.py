"""Word lists as people type or save them: a text file, a table, or a folder of either."""

import re
from dataclasses import replace
from pathlib import Path

from bookgen.core.errors import BookgenError, located
from bookgen.core.fence import permitted
from bookgen.core.run import Note
from bookgen.core.words import WordList
from bookgen.reading.tables import TableRow, read_sheets
from bookgen.reading.text import decode, read_bytes
from bookgen.reading.wordlists.columns import is_pasted_table, lists_in_table
from bookgen.reading.wordlists.entries import check_total
from bookgen.reading.wordlists.typed import lists_in_text

_TABLES = (".csv", ".tsv", ".xlsx", ".xls")
SUFFIXES = (".txt", ".md", *_TABLES)


def read_lists(path: Path, note: Note) -> list[WordList]:
    with located(path):
        permitted(path)
    lists = _in_folder(path, note) if path.is_dir() else _in_file(path, note)
    with located(path):
        check_total(sum(len(each.words) for each in lists))
    return lists


def _in_file(path: Path, note: Note) -> list[WordList]:
    with located(path):
        return lists_in(read_bytes(path), path, note)


def lists_in(data: bytes, path: Path, note: Note) -> list[WordList]:
    """In the content of a file by that name."""
    if path.suffix.lower() in _TABLES or is_pasted_table(text := decode(data)):
        sheets = read_sheets(data, None, note)
        lists = [
            replace(each, title=each.title or (name if len(sheets) > 1 else ""))
            for name, rows in sheets.items()
            for each in _on_sheet(name if len(sheets) > 1 else "", rows, path, note)
        ]
    else:
        lists = lists_in_text(text, str(path), note)
    if not lists:
        raise BookgenError("line 1: the list is empty. Put one word on each line.")
    return lists


def _on_sheet(name: str, rows: list[TableRow], path: Path, note: Note) -> list[WordList]:
    with located(name):
        return lists_in_table(rows, f"{path}, {name}" if name else str(path), note)


def _in_folder(folder: Path, note: Note) -> list[WordList]:
    """A list with no title of its own takes its file's name."""
    lists: list[WordList] = []
    for path in sorted((path for path in folder.iterdir() if not path.name.startswith((".", "~$"))), key=_natural):
        if path.suffix.lower() not in SUFFIXES or not path.is_file():
            note(f"{path} is not a text file or a table, so it was not read.")
            continue
        name = re.sub(r"[\s_-]+", " ", path.stem).strip()
        lists += [replace(each, title=each.title or name[:1].upper() + name[1:]) for each in _in_file(path, note)]
        check_total(sum(len(each.words) for each in lists))
    if not lists:
        raise BookgenError(f"{folder} holds no word list. Save each as {', '.join(SUFFIXES[:-1])}.")
    return lists


def _natural(path: Path) -> list[str]:
    """Week 2 comes before week 10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", path.name.casefold())]
