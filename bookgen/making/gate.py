"""Confirmation: the one gate that every puzzle passes before any output."""

from collections.abc import Iterable
from itertools import islice

from msgspec.structs import replace

from bookgen.core.clock import time_limit
from bookgen.core.errors import Unconfirmed, WrongAnswer, located
from bookgen.core.kind import A, Kind, P
from bookgen.core.levels import Level
from bookgen.kinds import kind_named
from bookgen.making.record import Record, puzzle_id


def confirm(kind: Kind[P, A], text: str, level: Level | None = None) -> Record:
    """Prove that a puzzle, as its text gives it, has one answer and needs no guessing and exactly `level`."""
    puzzle = kind.read_one(text)
    answer = _only_answer(kind, puzzle)
    found = kind.grade(puzzle)
    if found is None:
        raise Unconfirmed("the puzzle needs guessing: the techniques of all four levels fall short.")
    if level is not None and found != level:
        raise Unconfirmed(f"the puzzle is {found.label}, not {level.label}.")
    return Record(
        number=0, id=puzzle_id(kind, puzzle), kind=kind.name, difficulty=found.label, puzzle=text, answer=answer
    )


def reconfirm(record: Record) -> Record:
    """Prove a stored puzzle again. It keeps its level, since a later release may grade otherwise."""
    kind = kind_named(record.kind)
    puzzle = kind.read_one(record.puzzle)
    if _only_answer(kind, puzzle) != record.answer:
        raise Unconfirmed("the stored answer is not the puzzle's answer.")
    return replace(record, kind=kind.name, id=puzzle_id(kind, puzzle))


def reconfirmed(records: Iterable[Record]) -> list[Record]:
    confirmed = []
    for record in records:
        with located(f"puzzle {record.number}"), time_limit(30):
            confirmed.append(reconfirm(record))
    return confirmed


def _only_answer(kind: Kind[P, A], puzzle: P) -> str:
    answers = list(islice(kind.solutions(puzzle), 2))
    if len(answers) != 1:
        raise Unconfirmed(f"the puzzle has {'more than one answer' if answers else 'no answer'}.")
    text = kind.write_answer(puzzle, answers[0])
    try:
        kind.verify(puzzle, kind.read_answer(puzzle, text))
    except WrongAnswer as error:
        raise Unconfirmed(f"the verifier rejects the solver's answer: {error}.") from None
    return text
