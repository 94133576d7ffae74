"""Fill orders with confirmed puzzles that all differ."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import closing
from functools import partial
from itertools import islice

from bookgen.core.clock import check_clock
from bookgen.core.errors import BookgenError, Unconfirmed
from bookgen.core.rng import Rng
from bookgen.core.run import Run
from bookgen.kinds import KINDS
from bookgen.making.gate import confirm
from bookgen.making.lots import Lot
from bookgen.making.orders import Order, Pattern, indexed, orders_for
from bookgen.making.record import Record
from bookgen.making.workers import in_order

_TRUST = 15  # once one puzzle has shown that a level can be reached, the others try this many times as long


class OutOfReach(BookgenError):
    """Every attempt at an order has failed."""

    def __init__(self, order: Order) -> None:
        kind, options, level = order.pattern
        if field := options.pinned():
            wanted, advice = f"{getattr(options, field)} {field}", "Ask for a few more."
        else:
            wanted, advice = level.label, "Try a larger `size` or another level."
        super().__init__(f"{wanted} could not be reached for {kind} at {options}. {advice}", field or "difficulty")
        self.order = order


def generate(lots: Sequence[Lot], seed: int, run: Run, exclude: Collection[str] = ()) -> list[list[Record]]:
    """The puzzles of each lot, in rising order of level, and none whose id is in `exclude`."""
    beyond: set[Pattern] = set()
    while True:
        by_lot = [orders_for(lot, run.note, beyond) for lot in lots]
        try:
            records = iter(_filled([order for orders in by_lot for order in orders], seed, run, exclude))
        except OutOfReach as error:
            if not error.order.optional:
                raise
            beyond.add(error.order.pattern)
        else:
            return [sorted(islice(records, len(orders)), key=lambda record: record.level) for orders in by_lot]


def make(seed: int, order: Order, round_: int = 0) -> Record | None:
    """One confirmed puzzle, or None if every attempt fails. A later round gives another puzzle."""
    name, options, level = order.pattern
    kind = KINDS[name]
    for attempt in range(options.attempts() * (_TRUST if order.index or round_ else 1)):
        check_clock()
        rng = Rng(f"{seed}/{name}/{level.label}/{order.index}/{round_}/{attempt}")
        if (puzzle := kind.generate(options, level, rng)) is not None:
            try:
                return confirm(kind, kind.notation.write(puzzle), None if options.pinned() else level)
            except BookgenError as error:  # never retry: the generator and the gate disagree
                raise Unconfirmed(f"this is a bug in bookgen; please report it. {name}, seed {seed}: {error}") from None
    return None


def _filled(orders: Sequence[Order], seed: int, run: Run, exclude: Collection[str]) -> list[Record]:
    """A puzzle for each order, in turn. Duplicates are replaced here in the parent, so always alike."""
    orders, seen, records = indexed(orders), set(exclude), []
    wanted = Counter(order.pattern for order in orders)
    _check_supply(wanted)
    with (
        run.stage("Making puzzles", len(orders)) as tick,
        closing(in_order(partial(make, seed), orders, run.jobs)) as made,
    ):
        for order, record in zip(orders, made, strict=True):
            round_, patience = 0, _patience(order.index + len(exclude), wanted[order.pattern])
            while record and record.id in seen and round_ < patience:
                round_ += 1
                record = make(seed, order, round_)
            if record is None:
                raise OutOfReach(order)
            if record.id in seen:
                where = " outside the excluded books" if exclude else ""
                raise _too_few(order.pattern, f"only {order.index} turned up{where}")
            seen.add(record.id)
            records.append(record)
            tick()
    return records


def _patience(taken: int, wanted: int) -> int:
    """How many duplicates in a row to bear. The last few of a supply are worth seeking only if they would do."""
    return 40 if wanted > 2 * taken else min(5000, 60 + 20 * taken)


def _check_supply(wanted: Counter[Pattern]) -> None:
    for pattern, count in wanted.items():
        supply = pattern.options.supply(pattern.level) if count > 100 else None  # counting takes a moment
        if supply is not None and count > supply:
            raise _too_few(pattern, f"{count} are wanted and only {supply} exist")


def _too_few(pattern: Pattern, detail: str) -> BookgenError:
    what = f"{pattern.level.label} {pattern.kind} puzzles at {pattern.options.size}"
    return BookgenError(f"there are too few different {what}: {detail}. Lower `count` or change `size`.", "count")
