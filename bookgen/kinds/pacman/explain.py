"""A hunt's walkthrough: each turn, as the monsters' move and then the hunter's."""

from bookgen.core.kind import Step
from bookgen.core.levels import Level
from bookgen.core.wording import Wording
from bookgen.kinds.pacman.draw import after_stepping, chase, in_panel
from bookgen.kinds.pacman.generate import grade
from bookgen.kinds.pacman.model import Hunt
from bookgen.kinds.pacman.solve import play


def explain(hunt: Hunt, words: Wording) -> list[Step]:
    level, steps = grade(hunt) or Level.EASY, []
    for number, turn in enumerate(play(hunt), 1):
        places = [words("pacman.steps.crowd", count=n, cell=words.cell(cell)) for cell, n in sorted(turn.crowd.items())]
        text = words("pacman.steps.move", number=number, places=words.series(places or [0]))
        marks = tuple(in_panel(number, after_stepping(turn)))
        steps.append(Step(level, words("pacman.techniques.move"), text, marks=marks))
        route = ", ".join(words(f"pacman.steps.{step.lower()}") for step in turn.route)
        marks = tuple(in_panel(number, chase(turn)))
        eggs = sum(turn.eggs.values())
        text = words("pacman.steps.hunt", number=number, route=route, eaten=turn.caught, eggs=eggs, alive=turn.alive)
        steps.append(Step(level, words("pacman.techniques.hunt"), text, marks=marks))
    return steps
