"""A case as its sentences and a table to tick. The key names the spies and gives the reasoning."""

from collections.abc import Iterable

from bookgen.core.drawing import LEFT, Box, Drawing, Path, Shape, Text, TitledList
from bookgen.core.kind import Step
from bookgen.core.shapes import circle, line, rectangle
from bookgen.core.wording import Wording
from bookgen.kinds.spy.explain import reasoned, spoken
from bookgen.kinds.spy.logic import Inference, levels_of, reasoning
from bookgen.kinds.spy.model import Case, Fact, Spies
from bookgen.kinds.spy.solve import no

_NAMES, _COLUMN, _TYPE = 2.8, 2.4, 0.64
_WIDTH = _NAMES + 2 * _COLUMN


def draw(case: Case, spies: Spies | None, words: Wording) -> Drawing:
    if spies is not None:
        return _key(case, spies, words)
    said = (
        words("spy.line", name=name, statement=spoken(name, statement, words))
        for name, statement in case.statements.items()
        if statement
    )
    count = "" if case.spies is None else words("spy.count", count=case.spies)
    height = len(case.suspects) + 1
    return Drawing(
        width=_WIDTH,
        height=height,
        ground=[Path("paper", [rectangle(0, 0, _WIDTH, height)]), Path("tint", [rectangle(0, 0, _WIDTH, 1)])],
        shapes=_table(case, words),
        cells={
            (seat, column): Box(_NAMES + _COLUMN * column, seat + 1, _COLUMN, 1)
            for seat in range(len(case.suspects))
            for column in (0, 1)
        },
        lists=(TitledList(count, tuple(said), leads=True),),
        pencil=3.5,
        largest=0.4,
    )


def _key(case: Case, spies: Spies, words: Wording) -> Drawing:
    """The reasoning needs the room, so the table shrinks to a row of initials with the spies in black."""
    names = [name for name in case.suspects if name in spies]
    verdict = words("spy.verdict", names=words.series(names), count=len(names)) if names else words("spy.nobody")
    shapes: list[Shape] = []
    for seat, name in enumerate(case.suspects):
        middle = 1.2 * seat + 0.6, 0.55
        shapes.append(Path("solid" if name in spies else "ring", [circle(middle, 0.5)]))
        shapes.append(Text("reversed" if name in spies else "answer", name[0], *middle, _TYPE))
    argument = " ".join(reasoned(step, words) for step in reasoning(case)[0])
    lists = (TitledList(verdict, (argument,), measure=26, leads=True),)
    return Drawing(width=1.2 * len(case.suspects), height=1.1, shapes=shapes, lists=lists, pencil=3.5, largest=0.55)


def _table(case: Case, words: Wording) -> list[Shape]:
    height = len(case.suspects) + 1
    across = [line([(0, y), (_WIDTH, y)]) for y in range(1, height)]
    down = [line([(x, 0), (x, height)]) for x in (_NAMES, _NAMES + _COLUMN)]
    shapes: list[Shape] = [Path("grid", across + down), Path("border", [rectangle(0, 0, _WIDTH, height)])]
    for column, side in enumerate(("spy", "loyal")):
        shapes.append(
            Text("given", words(f"spy.{side}"), _NAMES + _COLUMN * (column + 0.5), 0.5, _TYPE, room=_COLUMN - 0.2)
        )
    for row, name in enumerate(case.suspects, 1):
        shapes.append(Text("given", name, 0.25, row + 0.5, _TYPE, LEFT, room=_NAMES - 0.4))
    return shapes


def _ticks(case: Case, facts: Iterable[Fact]) -> Path[str]:
    spots = [(_NAMES + _COLUMN * (0.5 if spy else 1.5), case.suspects.index(name) + 1.5) for name, spy in facts]
    return Path("bold", [line([(x - 0.24, y + 0.02), (x - 0.07, y + 0.2), (x + 0.26, y - 0.22)]) for x, y in spots])


def steps(case: Case, words: Wording) -> list[Step]:
    argument, found = reasoning(case)[0], []
    for step, level in zip(argument, levels_of(argument), strict=True):
        if isinstance(step, Inference):
            technique, facts = "inference", step.facts
        else:
            technique, facts = "supposition", [no(step.supposed)]
        rows = Path("focus", [rectangle(0, case.suspects.index(fact.name) + 1, _WIDTH, 1) for fact in facts])
        found.append(
            Step(level, words(f"spy.techniques.{technique}"), reasoned(step, words), (rows,), (_ticks(case, facts),))
        )
    return found
