"""From a request for puzzles to one order for each: its kind, its board and its level."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from msgspec import structs

from bookgen.core.errors import BookgenError
from bookgen.core.grid import Size, extent, parse_size
from bookgen.core.kind import AnyKind, Spec
from bookgen.core.levels import LEVELS, Level, parse_level
from bookgen.kinds import KINDS, kind_named
from bookgen.requests.plan import MOST_PUZZLES, Batch, Names, names, shares
from bookgen.requests.shapes import load_outline

B = TypeVar("B", bound=Batch)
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


def by_kind(batch: B, note: Note) -> list[B]:
    """One batch for each kind in `batch`, with its share of the count and only the options that it takes."""
    kinds, count = kinds_of(batch.kind), 1 if batch.count is None else batch.count
    check_count(count)
    for option in ("shape", "givens"):
        able = [kind.name for kind in KINDS.values() if getattr(kind, f"takes_{option}")]
        if getattr(batch, option) is not None and not any(kind.name in able for kind in kinds):
            raise BookgenError(f"--{option} does not apply to {kinds[0].name}. It is for {', '.join(able)}.")
    if count < len(kinds):
        note(f"A count of {count} leaves no room for {', '.join(kind.name for kind in kinds[count:])}.")
    return [
        structs.replace(
            batch,
            kind=kind.name,
            count=share,
            size=None if batch.size is None else str(_size(kind, parse_size(str(batch.size)), len(kinds) > 1, note)),
            shape=batch.shape if kind.takes_shape else None,
            givens=batch.givens if kind.takes_givens else None,
        )
        for kind, share in zip(kinds[:count], shares(count, len(kinds)), strict=False)
    ]


def orders_for(batch: Batch, note: Note, beyond: Beyond = ()) -> list[Order]:
    """The orders for a batch of one kind, split evenly over the levels and rising."""
    kind = kind_named(str(batch.kind))
    specs = list(_specs(kind, batch, note))
    levels = _levels(kind, specs, batch, note, beyond)
    ranks = [level for level, n in zip(levels, shares(batch.count or 1, len(levels)), strict=True) for _ in range(n)]
    if batch.difficulty is not None and (unused := [level.label for level in levels if level not in ranks]):
        note(f"A count of {len(ranks)} leaves no room for {kind.name} at {' or '.join(unused)}.")
    optional = batch.difficulty is None and len(levels) > 1
    return [Order(kind.name, specs[n % len(specs)], level, 0, optional) for n, level in enumerate(ranks)]


def indexed(orders: Sequence[Order]) -> list[Order]:
    """Number the orders of each kind and level, which gives each its own seed."""
    seen: Counter[tuple[str, Level]] = Counter()
    numbered = []
    for order in orders:
        numbered.append(replace(order, index=seen[order.kind, order.level]))
        seen[order.kind, order.level] += 1
    return numbered


def _size(kind: AnyKind, wanted: Size, mixed: bool, note: Note) -> Size:
    size = kind.sizes.nearest(wanted)
    if size != wanted:
        if not mixed:
            raise BookgenError(f"{kind.name} cannot be {wanted}. Its sizes are {kind.sizes}.")
        note(f"{kind.name} cannot be {wanted}, so it is {size}.")
    return size


def _specs(kind: AnyKind, batch: Batch, note: Note) -> Iterator[Spec]:
    """One spec for each shape, to be used in turn."""
    size = parse_size(str(batch.size or kind.sizes.default))
    shapes = ["rectangle"]
    if batch.shape is not None:
        is_file = isinstance(batch.shape, str) and "," in batch.shape and Path(batch.shape[:250]).is_file()
        shapes = [str(batch.shape)] if is_file else names(batch.shape)
    for shape in shapes:
        outline = load_outline(shape, size)
        spec = Spec(size, outline, batch.givens)
        if outline and outline.cells and outline.exact:
            spec = replace(spec, size=extent(outline.cells))
            if max(spec.size.columns, spec.size.rows) > kind.sizes.sides[-1] or len(outline.cells) < 6:
                raise BookgenError(
                    f"{shape}: the mask is {spec.size} with {len(outline.cells)} cells (. is a cell; # or X a hole). "
                    f"The limit for {kind.name} is {kind.sizes.sides[-1]} a side, and at least 6 cells."
                )
            if batch.size is not None and spec.size != size:
                note(f"{shape} is a mask, so it keeps its own size of {spec.size}.")
        yield _prepared(kind.name, spec)


@lru_cache(maxsize=64)
def _prepared(name: str, spec: Spec) -> Spec:
    return KINDS[name].prepare(spec)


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
