"""Stand-ins that can be exchanged, a few at a time, for the very puzzles that a book will have."""

import dataclasses
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from msgspec.structs import replace

from bookgen.core.clock import time_limit
from bookgen.core.errors import BookgenError
from bookgen.core.options import WordOptions
from bookgen.core.run import unsaid
from bookgen.kinds import KINDS
from bookgen.making.attempts import make
from bookgen.making.lots import Lot
from bookgen.making.orders import Order, indexed, orders_for
from bookgen.making.record import Record
from bookgen.making.stand_ins import stand_ins

_STAND_IN = "?"  # begins a stand-in's id, and the place of its order follows
_REMEMBERED = 2000
_made: dict[tuple[int, Order], Record] = {}  # by seed and order, since most changes to a plan leave its puzzles alone


def is_stand_in(record: Record) -> bool:
    return record.id.startswith(_STAND_IN)


class Sampler:
    """A puzzle here differs from the book's only where the book must replace a repeat or give up a level."""

    def __init__(self, lots: Sequence[Lot], seed: int, excluded: Collection[str] = ()) -> None:
        self._lots, self._seed, self._excluded = lots, seed, excluded
        alike = {lot: (orders_for(lot, unsaid), stand_ins(lot)) for lot in dict.fromkeys(lots)}
        self._orders = indexed([order for lot in lots for order in alike[lot][0]])
        records = zip(self._orders, (record for lot in lots for record in alike[lot][1]), strict=True)
        self._stand_ins = [replace(_titled(*pair), id=f"{_STAND_IN}{at}") for at, pair in enumerate(records)]

    def by_lot(self) -> list[list[Record]]:
        records = (self._real(order) or each for order, each in zip(self._orders, self._stand_ins, strict=True))
        return [list(islice(records, lot.count)) for lot in self._lots]

    def _real(self, order: Order) -> Record | None:
        record = _made.get((self._seed, order))
        return record if record and record.id not in self._excluded else None

    def exchange(self, records: Iterable[Record], seconds: float) -> bool:
        """Make the puzzles that these stand in for, as far as the time allows. True if any was made."""
        orders = [self._orders[int(each.id.removeprefix(_STAND_IN))] for each in records if is_stand_in(each)]
        if len(_made) > _REMEMBERED:
            _made.clear()
        with suppress(BookgenError), time_limit(seconds):
            for order in orders:
                rounds = (make(self._seed, order, round_) for round_ in range(10))
                if record := next((each for each in rounds if not each or each.id not in self._excluded), None):
                    _made[self._seed, order] = record
        return any(map(self._real, orders))


def _titled(order: Order, stand_in: Record) -> Record:
    """The contents lists word puzzles by title, so their titles count in a book's length."""
    options = order.pattern.options
    if not isinstance(options, WordOptions):
        return stand_in
    return replace(stand_in, puzzle=_with_title(stand_in.kind, stand_in.puzzle, options.words.title))


@lru_cache(maxsize=1024)
def _with_title(kind: str, text: str, title: str) -> str:
    notation = KINDS[kind].notation
    return notation.write(dataclasses.replace(notation.read_strict(text), title=title))
