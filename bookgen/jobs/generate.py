"""Make puzzles with no book around them."""

from dataclasses import replace
from typing import NamedTuple

from bookgen.core.levels import EASY
from bookgen.core.run import Note, Run
from bookgen.making import generation
from bookgen.making.lots import Lot, lots_of
from bookgen.making.record import Record, numbered
from bookgen.publishing.bookfile import ids_in
from bookgen.requests.request import PuzzleRequest, seed_or_fresh


class Generated(NamedTuple):
    puzzles: list[Record]
    seed: int


def generate(request: PuzzleRequest, run: Run) -> Generated:
    seed = seed_or_fresh(request.seed)
    return Generated(fill(loose_lots(request, run.note), seed, request, run), seed)


def loose_lots(request: PuzzleRequest, note: Note) -> list[Lot]:
    """Outside a book, puzzles are easy unless the request says otherwise."""
    lots = lots_of(request, note)
    if request.difficulty is None and request.givens is None:
        return [replace(lot, levels=(EASY,)) for lot in lots]
    return lots


def fill(lots: list[Lot], seed: int, request: PuzzleRequest, run: Run) -> list[Record]:
    by_lot = generation.generate(lots, seed, run, ids_in(request.exclude))
    return numbered(record for records in by_lot for record in records)
