"""What a book teaches: each kind's rules, a worked example from the solver's real steps, and hints."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from bookgen.core.drawing import Drawing
from bookgen.core.errors import about, located
from bookgen.core.kind import AnyKind, Step
from bookgen.core.levels import Level
from bookgen.core.wording import Wording
from bookgen.kinds import kind_named
from bookgen.layout.engine.figure import Figure
from bookgen.layout.manuscript import Guide, Panel
from bookgen.theme.theme import Theme

_PANELS = 4


def guide_for(kind: AnyKind, theme: Theme, levels: Sequence[Level] = ()) -> Guide:
    words, key = theme.words, f"{kind.name}.example"  # an example with clues is part of each language
    with about("lang"), located(f"'{key}'"):
        puzzle = kind.notation.read_one(words.phrases.get(key, kind.example))
    example, answer = (kind.draw(puzzle, answer, words) for answer in (None, next(kind.count(puzzle))))
    return Guide(
        name=words(f"{kind.name}.name"),
        summary=words(f"{kind.name}.summary"),
        rules=words(f"{kind.name}.rules"),
        example=Figure.of(theme, example),
        answer=Figure.of(theme, answer),
        levels=[(level, words(f"{kind.name}.levels.{level.label}")) for level in levels],
        lesson=list(_lesson(theme, example, kind.explain(puzzle, words))) if kind.explain else [],
    )


def _lesson(theme: Theme, example: Drawing, steps: Sequence[Step]) -> Iterator[Panel]:
    """The first use of each technique, made up to a page with the earliest other steps."""
    techniques = [step.technique for step in steps]
    firsts = [at for at, technique in enumerate(techniques) if technique not in techniques[:at]]
    others = [at for at in range(len(steps)) if at not in firsts]
    for at in sorted([*firsts, *others][:_PANELS]):
        written = [mark for step in steps[: at + 1] for mark in step.marks]
        position = replace(example, ground=[*example.ground, *steps[at].focus], shapes=[*example.shapes, *written])
        title = theme.words("book.step", number=at + 1, technique=techniques[at])
        yield Panel(title, steps[at].text, Figure.of(theme, position))


@lru_cache(maxsize=64)
def hint_for(name: str, puzzle: str, words: Wording) -> str:
    """The first of a puzzle's hardest steps."""
    kind = kind_named(name)
    steps = kind.explain(kind.notation.read_one(puzzle), words) if kind.explain else []
    return max(steps, key=lambda step: (step.telling, step.level)).text if steps else ""
