"""A route's walkthrough is the A* search itself: each square taken, with its G, H and F."""

from bookgen.core.drawing import Path, Text
from bookgen.core.kind import Step
from bookgen.core.levels import Level
from bookgen.core.shapes import centre, line, shaded
from bookgen.core.wording import Wording
from bookgen.kinds.walks.model import Map
from bookgen.kinds.walks.route import grade
from bookgen.kinds.walks.solve import estimate, explore


def explain(puzzle: Map, words: Wording) -> list[Step]:
    found, steps = explore(puzzle), []
    route = [puzzle.start, *next(found.paths())]
    ends = {puzzle.goal: "last", puzzle.start: "first"}
    for cell in found.taken[: found.taken.index(puzzle.goal) + 1]:
        g, h = found.cost[cell], estimate(puzzle, cell)
        key = ends.get(cell, "take")
        text = words(f"route.steps.{key}", cell=words.cell(cell), g=g, h=h, f=g + h)
        marks = (Text("answer", str(g), *centre(cell), 0.5, room=0.9),) if key == "take" else ()
        steps.append(
            Step(Level.EASY, words(f"route.techniques.{key}"), text, (shaded("focus", [cell]),), marks, telling=False)
        )
    text = words("route.steps.back", cell=words.cell(route[len(route) // 2]))
    trail = Path("trail", [line(map(centre, route))])
    return [*steps, Step(grade(puzzle) or Level.EASY, words("route.techniques.back"), text, (trail,))]
