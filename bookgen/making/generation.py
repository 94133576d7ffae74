"""Fill orders with confirmed puzzles that all differ."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import islice

from msgspec.structs import replace

from bookgen.core.errors import BookgenError, Unconfirmed
from bookgen.core.kind import Spec
from bookgen.core.levels import Level
from bookgen.core.rng import Rng
from bookgen.kinds import KINDS
from bookgen.making.gate import confirm
from bookgen.making.orders import Note, Order, by_kind, indexed, orders_for
from bookgen.making.record import Record
from bookgen.making.workers import in_order
from bookgen.requests.plan import Batch

_TRUST = 15  # once one puzzle has shown that a level can be reached, the others try this many times as long

Progress = Callable[[str, int], AbstractContextManager[Callable[[], None]]]  # (what, how many) -> a tick


@contextmanager
def _silent(label: str, total: int) -> Iterator[Callable[[], None]]:
    yield lambda: None


@dataclass(frozen=True)
class Run:
    """How work is done, and how it reports. None of this changes what is made."""

    jobs: int | None = 1
    note: Note = lambda message: None
    progress: Progress = _silent


class OutOfReach(BookgenError):
    def __init__(self, message: str, order: Order) -> None:
        super().__init__(message)
        self.order = order


def make(seed: int, order: Order, round_: int = 0) -> Record | None:
    """One confirmed puzzle, or None if every attempt fails. A later round gives another puzzle."""
    kind, spec = KINDS[order.kind], order.spec
    for attempt in range(kind.attempts(spec) * (_TRUST if order.index or round_ else 1)):
        rng = Rng(f"{seed}/{kind.name}/{order.level.label}/{order.index}/{round_}/{attempt}")
        if (puzzle := kind.attempt(spec, order.level, rng)) is not None:
            try:
                return confirm(kind, kind.write(puzzle), order.level if spec.givens is None else None)
            except BookgenError as error:  # never retry: generator and solver disagree
                raise Unconfirmed(
                    f"this is a bug in bookgen; please report it. {kind.name}, seed {seed}: {error}"
                ) from None
    return None


def fill(orders: Sequence[Order], seed: int, run: Run, exclude: Collection[str] = ()) -> Iterator[Record]:
    """A puzzle for each order, in turn. Duplicates are replaced here in the parent, so always alike."""
    orders, seen = indexed(orders), set(exclude)
    wanted = Counter((order.kind, order.spec, order.level) for order in orders)
    _check_supply(wanted)
    with (
        run.progress("Making puzzles", len(orders)) as tick,
        closing(in_order(partial(make, seed), orders, run.jobs)) as records,
    ):
        for order, record in zip(orders, records, strict=True):
            round_, patience = 0, _patience(order.index + len(exclude), wanted[order.kind, order.spec, order.level])
            while record and record.id in seen and round_ < patience:
                round_ += 1
                record = make(seed, order, round_)
            if record is None:
                raise _out_of_reach(order)
            if record.id in seen:
                raise _too_few(order, f"only {order.index} turned up{' outside the excluded books' * bool(exclude)}")
            seen.add(record.id)
            tick()
            yield record


def _patience(taken: int, wanted: int) -> int:
    """How many duplicates in a row to bear. The last few of a supply are worth seeking only if they would do."""
    return 40 if wanted > 2 * taken else min(5000, 60 + 20 * taken)


def _check_supply(wanted: Counter[tuple[str, Spec, Level]]) -> None:
    for (kind, spec, level), count in wanted.items():
        supply = KINDS[kind].supply(spec, level) if count > 100 else None  # counting takes a moment
        if supply is not None and count > supply:
            raise _too_few(Order(kind, spec, level), f"{count} are wanted and only {supply} exist")


def _too_few(order: Order, detail: str) -> BookgenError:
    what = f"{order.level.label} {order.kind} puzzles at {order.spec.size}"
    return BookgenError(f"there are too few different {what}: {detail}. Lower --count or change --size.")


def _out_of_reach(order: Order) -> OutOfReach:
    spec = order.spec
    board = f"{order.kind} at {spec.size}" + (f" in the shape {spec.outline.name}" if spec.outline else "")
    if spec.givens is not None:
        return OutOfReach(f"{spec.givens} givens could not be reached for {board}. Ask for a few more.", order)
    return OutOfReach(
        f"{order.level.label} could not be reached for {board}. Try a larger --size or another level.", order
    )


def generate(batches: Sequence[Batch], seed: int, run: Run, exclude: Collection[str] = ()) -> list[list[Record]]:
    """The puzzles of each batch, in rising order of level. A batch has one kind."""
    beyond: set[tuple[str, Spec, Level]] = set()
    while True:
        plans = [orders_for(batch, run.note, beyond) for batch in batches]
        try:
            records = iter(list(fill([order for orders in plans for order in orders], seed, run, exclude)))
        except OutOfReach as error:
            if not error.order.optional:
                raise
            beyond.add((error.order.kind, error.order.spec, error.order.level))
        else:
            return [sorted(islice(records, len(orders)), key=lambda record: record.level) for orders in plans]


def stand_ins(orders: Sequence[Order]) -> list[Record]:
    """Puzzles with the look of those ordered, at next to no cost: enough to try a layout with."""

    @cache
    def stand_in(order: Order) -> Record:
        kind = KINDS[order.kind]
        level = order.level if kind.grows_with_level else kind.levels(order.spec)[0]
        return replace(_sample(kind.name, order.spec, level), difficulty=order.level.label)

    return list(map(stand_in, orders))


@lru_cache(maxsize=64)
def _sample(name: str, spec: Spec, level: Level) -> Record:
    order = Order(name, Spec(spec.size, spec.outline), level)
    if record := make(0, order):
        return record
    raise _out_of_reach(order)


def numbered(records: Sequence[Record]) -> list[Record]:
    return [replace(record, number=number) for number, record in enumerate(records, 1)]


def puzzles_for(batch: Batch, seed: int, run: Run, exclude: Collection[str] = ()) -> list[Record]:
    """The puzzles of one batch, numbered."""
    return numbered(
        [record for records in generate(by_kind(batch, run.note), seed, run, exclude) for record in records]
    )
