"""Fill orders with confirmed puzzles that all differ."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from bookgen.core.errors import BookgenError
from bookgen.core.run import Run, ticked
from bookgen.making.attempts import OutOfReach, failure, make
from bookgen.making.lots import Lot
from bookgen.making.orders import Order, Pattern, indexed, orders_for
from bookgen.making.record import Record
from bookgen.making.taken import Taken
from bookgen.making.word_boards import changed_level
from bookgen.making.workers import in_order

_COPY_AFTER = 200  # duplicates in a row


def generate(
    lots: Sequence[Lot], seed: int, run: Run, exclude: Collection[str] = (), *, apart: bool = False
) -> list[list[Record]]:
    """The puzzles of each lot, in rising order of level, and none whose id is in `exclude`.

    If the lots go `apart`, each to its own reader, they may share puzzles where a small board runs out.
    """
    beyond: set[Pattern] = set()
    while True:
        by_lot = [orders_for(lot, run.note, beyond) for lot in lots]
        try:
            return _filled(by_lot, seed, run, Taken(exclude, apart))
        except OutOfReach as error:
            if not error.order.optional:
                raise
            beyond.add(error.order.pattern)


def _filled(by_lot: Sequence[Sequence[Order]], seed: int, run: Run, taken: Taken) -> list[list[Record]]:
    """Duplicates are replaced here in the parent, in order, and so always alike."""
    orders = indexed([order for lot in by_lot for order in lot])
    wanted = Counter(order.pattern for order in orders)
    if not taken.may_copy:
        _check_supply(wanted)
    filled = []
    with (
        run.stage("Making puzzles", len(orders)) as tick,
        closing(in_order(partial(make, seed), orders, run.jobs)) as made,
    ):
        firsts = zip(orders, ticked(made, tick), strict=True)
        for lot in by_lot:
            taken.start_lot()
            records = [_new(order, first, seed, taken, wanted, run) for order, first in islice(firsts, len(lot))]
            filled.append(sorted(records, key=lambda record: record.level))
        next(firsts, None)  # the last tick
    return filled


def _new(order: Order, first: Record | None, seed: int, taken: Taken, wanted: Counter[Pattern], run: Run) -> Record:
    """The first puzzle made for an order that is not taken."""
    patience = _patience(order.index + len(taken.excluded), wanted[order.pattern])
    if taken.may_copy:
        patience = min(patience, _COPY_AFTER)
    options = order.pattern.options.after(taken.subjects[order.pattern.kind])
    again = replace(order, pattern=order.pattern._replace(options=options))
    while True:
        later = (make(seed, again, round_) for round_ in range(1, 1 + patience))
        for record in later if first and taken.has_shown(first) else chain([first], later):
            if record is None:
                raise failure(seed, order)
            if taken.take(record, order.pattern):
                if record.level != order.pattern.level and not order.pattern.options.pinned():
                    run.note(changed_level(record.kind, order.pattern.level, record.level))
                return record
        if not taken.relax(order.pattern, run.note):
            where = " outside the excluded books" if taken.excluded else ""
            raise _too_few(order.pattern, f"only {order.index} turned up{where}")


def _patience(taken: int, wanted: int) -> int:
    """How many duplicates in a row to bear. The last few of a supply are worth seeking only if they would do."""
    return 40 if wanted > 2 * taken else min(5000, 60 + 20 * taken)


def _check_supply(wanted: Counter[Pattern]) -> None:
    for pattern, count in wanted.items():
        supply = pattern.options.supply(pattern.level) if count > 100 else None  # counting takes a moment
        if supply is not None and count > supply:
            raise _too_few(pattern, f"{count} are wanted and only {supply} exist")


def _too_few(pattern: Pattern, detail: str) -> BookgenError:
    return BookgenError(f"there are too few different {pattern}: {detail}. Lower `count` or change `size`.", "count")
