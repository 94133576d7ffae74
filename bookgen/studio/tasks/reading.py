"""A pasted or uploaded list, as it was read. The plan holds it in that form, for the user to correct."""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from bookgen.core.run import Run
from bookgen.reading.text import decode
from bookgen.reading.wordlists import lists_in
from bookgen.requests import roster, vocabulary
from bookgen.requests.request import WorksheetRequest
from bookgen.requests.topics import TOPIC_LANGUAGES
from bookgen.studio.answers import Json


def words(run: Run, name: str, data: bytes, hints: Mapping[str, str]) -> Json:
    return {"entries": vocabulary.as_listed(lists_in(data, Path(name), run.note))}


def source(run: Run, name: str, data: bytes, hints: Mapping[str, str]) -> Json:
    """The words that a plan names as a topic, a file or a comma list."""
    lang = hints["lang"] if hints.get("lang") in TOPIC_LANGUAGES else "en"
    return {"entries": vocabulary.as_listed(vocabulary.lists_named(decode(data), lang, run.note))}


def pupils(run: Run, name: str, data: bytes, hints: Mapping[str, str]) -> Json:
    """The `hints` say how to read a table that leaves doubt."""
    request = WorksheetRequest(
        name_column=hints.get("name_column"),
        level_column=hints.get("level_column"),
        groups=hints.get("groups"),
        encoding=hints.get("encoding"),
    )
    return {"entries": msgspec.to_builtins(list(map(roster.as_listed, roster.parse_roster(data, request, run.note))))}
