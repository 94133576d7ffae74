"""From a batch to lots: one for each kind, with its share of the count and only what that kind takes."""

from dataclasses import dataclass

from bookgen.core.errors import BookgenError
from bookgen.core.grid import Size
from bookgen.core.kind import AnyKind
from bookgen.core.levels import Level
from bookgen.core.run import Note
from bookgen.kinds import KINDS
from bookgen.requests.batch import Batch, check_count, shares

_PARTICULAR = ("shape", "givens")  # the fields of a batch that only some kinds take


@dataclass(frozen=True)
class Lot:
    """So many puzzles of one kind."""

    kind: str
    count: int
    size: Size | None = None  # None for the kind's usual size
    levels: tuple[Level, ...] | None = None  # None for whichever the board can reach
    shapes: tuple[str, ...] = ()  # used in turn
    givens: int | None = None


def lots_of(batch: Batch, note: Note) -> list[Lot]:
    kinds, count = batch.kinds(), 1 if batch.count is None else batch.count
    check_count(count)
    for field in batch.given():
        if field in _PARTICULAR and not any(kind.options.takes(field) for kind in kinds):
            able = ", ".join(kind.name for kind in KINDS.values() if kind.options.takes(field))
            raise BookgenError(f"`{field}` does not apply to {kinds[0].name}. It is for {able}.", field)
    if count < len(kinds):
        note(f"A count of {count} leaves no room for {', '.join(kind.name for kind in kinds[count:])}.")
    return [
        Lot(
            kind=kind.name,
            count=share,
            size=_size(kind, batch.board_size(), len(kinds) > 1, note),
            levels=batch.levels(),
            shapes=batch.shapes() if kind.options.takes("shape") else (),
            givens=batch.givens if kind.options.takes("givens") else None,
        )
        for kind, share in zip(kinds, shares(count, len(kinds)), strict=True)
        if share
    ]


def _size(kind: AnyKind, wanted: Size | None, mixed: bool, note: Note) -> Size | None:
    """In a mix of kinds, each takes the nearest size that it has."""
    if wanted is None:
        return None
    size: Size = kind.options.sizes.nearest(wanted)
    if size != wanted:
        if not mixed:
            raise BookgenError(f"{kind.name} cannot be {wanted}. Its sizes are {kind.options.sizes}.", "size")
        note(f"{kind.name} cannot be {wanted}, so it is {size}.")
    return size
