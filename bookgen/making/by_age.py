"""Lots whose size and level suit an age."""

from collections.abc import Iterable
from dataclasses import replace

from bookgen.core.errors import BookgenError
from bookgen.core.grid import Size
from bookgen.core.levels import EASY, LEVELS, MEDIUM, Level
from bookgen.core.run import Note, unsaid
from bookgen.kinds import KINDS
from bookgen.making.lots import Lot
from bookgen.making.orders import orders_for
from bookgen.requests.ages import for_ability, for_age, shifted

_MOST_GROWTH = 8  # cells a side that a board may gain, to reach a level


def for_readers(lot: Lot, age: int | None, note: Note) -> Lot:
    """A children's book keeps the promise of its cover, where its author has chosen neither size nor level."""
    if age is None or lot.size or lot.levels or lot.givens:
        return lot
    note("Sizes and levels suit the book's `ages`. Give a `size` or `difficulty` to choose them yourself.")
    return at_age(lot, age, note)


def at_ability(lot: Lot, age: int, ability: Level, note: Note) -> Lot:
    found = _stepped(lot, age, ability)
    if ability != MEDIUM and found == _stepped(lot, age, MEDIUM):
        note(f"At age {age}, pupils marked {ability.label} get {lot.kind} like the others', since it goes no further.")
    else:
        note(f"At age {age}, pupils marked {ability.label} get {lot.kind} that is {_described(found)}.")
    return found


def _stepped(lot: Lot, age: int, ability: Level) -> Lot:
    kind = KINDS[lot.kind]
    side, level = for_ability(kind, age, ability)
    if lot.size:
        level = shifted(for_age(kind, age)[1], ability)
    sizes = [lot.size] if lot.size else _sizes_from(side, lot)
    easier = [each for each in reversed(LEVELS) if each <= level]
    return _first_possible(replace(lot, size=size, levels=(each,)) for each in easier for size in sizes)


def at_age(lot: Lot, age: int, note: Note) -> Lot:
    """The lot with the age's size and level, unless it has its own. What was not asked for gives way to what was."""
    side, level = for_age(KINDS[lot.kind], age)
    wanted = lot if lot.levels or lot.givens else replace(lot, levels=(level,))
    tries = [wanted] if lot.size else [replace(wanted, size=size) for size in _sizes_from(side, lot)]
    if not lot.levels:
        tries.append(replace(tries[0], levels=(EASY,)))
    found = _first_possible(tries)
    if found.size != tries[0].size:
        note(f"{lot.kind} is {found.size}, since the usual {tries[0].size} for age {age} cannot be as you asked.")
    return found


def _sizes_from(least: int, lot: Lot) -> list[Size]:
    sides = KINDS[lot.kind].options.sizes.sides
    return [Size(side, side) for side in sides if least <= side <= least + _MOST_GROWTH]


def _first_possible(lots: Iterable[Lot]) -> Lot:
    """If none is, the error is the first one's."""
    errors = []
    for lot in lots:
        try:
            orders_for(lot, unsaid)
        except BookgenError as error:
            errors.append(error)
        else:
            return lot
    raise errors[0]


def _described(lot: Lot) -> str:
    """Words and times tables have the last say on a grid's size."""
    levels = " to ".join(level.label for level in lot.levels or ())
    return levels if lot.vocabulary or lot.tables else f"{levels} at {lot.size}"
