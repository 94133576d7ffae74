"""From a request for puzzles to one order for each: its kind, its board and its level."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bookgen.book.plan import MOST_PUZZLES, Batch, Names, names, shares
from bookgen.core.errors import BookgenError
from bookgen.core.grid import Size, extent, parse_size
from bookgen.core.kind import AnyKind, Spec
from bookgen.core.levels import LEVELS, Level, parse_level
from bookgen.core.outlines import load_outline
from bookgen.kinds import KINDS, kind_named

Note = Callable[[str], None]  # tells the user of a choice that was made for them


@dataclass(frozen=True)
class Order:
    kind: str
    spec: Spec
    level: Level
    index: int = 0  # among the run's orders of this kind and level
    optional: bool = False  # the level was not asked for by name, so the mix may do without it


Beyond = Collection[tuple[str, Spec, Level]]  # the levels that boards have turned out not to reach


def kinds_of(kind: Names) -> list[AnyKind]:
    wanted = [name.lower() for name in names(kind)]
    found = KINDS if "all" in wanted else dict.fromkeys(kind_named(name).name for name in wanted)
    return [KINDS[name] for name in found]


def check_count(count: int) -> None:
    if not 1 <= count <= MOST_PUZZLES:
        raise BookgenError(f"the count is {count:,}, and the limit is 1 to {MOST_PUZZLES:,} puzzles a run.")


def orders_for(batch: Batch, note: Note, beyond: Beyond = ()) -> list[list[Order]]:
    """One list of orders for each kind in the batch, split evenly over the levels and rising."""
    kinds, count = kinds_of(batch.kind), 1 if batch.count is None else batch.count
    check_count(count)
    for option, takes in (("shape", [k.takes_shape for k in kinds]), ("givens", [k.takes_givens for k in kinds])):
        if getattr(batch, option) is not None and not any(takes):
            able = ", ".join(kind.name for kind in KINDS.values() if getattr(kind, f"takes_{option}"))
            raise BookgenError(f"--{option} does not apply to {kinds[0].name}. It is for {able}.")
    if count < len(kinds):
        note(f"A count of {count} leaves no room for {', '.join(kind.name for kind in kinds[count:])}.")
    lists = []
    for kind, share in zip(kinds[:count], shares(count, len(kinds)), strict=False):
        specs = list(_specs(kind, batch, len(kinds) > 1, note))
        levels = _levels(kind, specs, batch, note, beyond)
        ranks = [level for level, many in zip(levels, shares(share, len(levels)), strict=True) for _ in range(many)]
        optional = batch.difficulty is None and len(levels) > 1
        lists.append([Order(kind.name, specs[n % len(specs)], level, 0, optional) for n, level in enumerate(ranks)])
    return lists


def indexed(orders: Sequence[Order]) -> list[Order]:
    """Number the orders of each kind and level, which gives each its own seed."""
    seen: Counter[tuple[str, Level]] = Counter()
    numbered = []
    for order in orders:
        numbered.append(replace(order, index=seen[order.kind, order.level]))
        seen[order.kind, order.level] += 1
    return numbered


def _size(kind: AnyKind, batch: Batch, mixed: bool, note: Note) -> Size:
    wanted = parse_size(str(kind.sizes.default if batch.size is None else batch.size))
    size = kind.sizes.nearest(wanted)
    if size != wanted:
        if not mixed:
            raise BookgenError(f"{kind.name} cannot be {wanted}. Its sizes are {kind.sizes}.")
        note(f"{kind.name} cannot be {wanted}, so it is {size}.")
    return size


def _specs(kind: AnyKind, batch: Batch, mixed: bool, note: Note) -> Iterator[Spec]:
    """One spec for each shape, to be used in turn."""
    size = _size(kind, batch, mixed, note)
    shapes = ["rectangle"]
    if batch.shape is not None and kind.takes_shape:
        is_file = isinstance(batch.shape, str) and "," in batch.shape and Path(batch.shape[:250]).is_file()
        shapes = [str(batch.shape)] if is_file else names(batch.shape)
    for shape in shapes:
        outline = load_outline(shape, size)
        spec = Spec(size, outline, batch.givens if kind.takes_givens else None)
        if outline and outline.cells and outline.exact:
            spec = replace(spec, size=extent(outline.cells))
            if max(spec.size.columns, spec.size.rows) > kind.sizes.sides[-1] or len(outline.cells) < 6:
                raise BookgenError(
                    f"{shape}: the mask is {spec.size} with {len(outline.cells)} cells. "
                    f"The limit for {kind.name} is {kind.sizes.sides[-1]} a side, and at least 6 cells."
                )
            if batch.size is not None and spec.size != size:
                note(f"{shape} is a mask, so it keeps its own size of {spec.size}.")
        yield kind.prepare(spec)


def _levels(kind: AnyKind, specs: Sequence[Spec], batch: Batch, note: Note, beyond: Beyond) -> list[Level]:
    wanted = sorted(set(map(parse_level, names(batch.difficulty)))) if batch.difficulty is not None else LEVELS
    able = [
        level
        for level in LEVELS
        if all(level in kind.levels(spec) and (kind.name, spec, level) not in beyond for spec in specs)
    ]
    if specs[0].givens is not None:
        return [min(max(wanted), max(able))]
    missing = " or ".join(level.label for level in wanted if level not in able)
    if missing:
        problem = f"{kind.name} at {specs[0].size} cannot be {missing}"
        if batch.difficulty is not None or not able:
            raise BookgenError(
                f"{problem}. It can be {', '.join(level.label for level in able)}; or try another --size."
            )
        note(f"{problem}, so the other levels share its puzzles.")
    return [level for level in wanted if level in able]
