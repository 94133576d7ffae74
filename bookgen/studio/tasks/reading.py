"""A pasted or uploaded list, as it was read. The plan holds it in that form, for the user to correct."""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from bookgen.core.run import Run
from bookgen.reading.wordlists import lists_in
from bookgen.requests import roster, vocabulary
from bookgen.requests.request import WorksheetRequest
from bookgen.studio.problems import Json


def words(run: Run, name: str, data: bytes, hints: Mapping[str, str]) -> Json:
    return {"entries": vocabulary.as_listed(lists_in(data, Path(name), run.note))}


def pupils(run: Run, name: str, data: bytes, hints: Mapping[str, str]) -> Json:
    """The `hints` say how to read a table that leaves doubt."""
    request = WorksheetRequest(
        name_column=hints.get("name_column"),
        level_column=hints.get("level_column"),
        groups=hints.get("groups"),
        encoding=hints.get("encoding"),
    )
    return {"entries": msgspec.to_builtins(list(map(roster.as_listed, roster.parse_roster(data, request, run.note))))}
