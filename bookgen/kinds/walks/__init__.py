"""Cheapest Route and Maze: the one best walk from S to G."""

from dataclasses import replace
from functools import partial

from bookgen.core.kind import Kind, Sizes
from bookgen.kinds.walks import draw, explain, maze, route, solve, text, verify
from bookgen.kinds.walks.model import Map, Walk

ROUTE: Kind[Map, Walk] = Kind(
    name="route",
    sizes=Sizes(12, range(7, 21), square=False),
    example="S.#..\n..#.G\n#....\n...#.",
    read=partial(text.read, diagonal=True),
    read_map=partial(text.read, diagonal=True),
    write=text.write,
    read_answer=text.read_answer,
    write_answer=text.write_answer,
    canonical=text.canonical,
    levels=route.levels,
    attempt=route.attempt,
    attempts=lambda spec: 1000,
    solutions=solve.solutions,
    verify=verify.verify,
    grade=route.grade,
    value=solve.value,
    value_is="Cost",
    explain=explain.explain,
    draw=draw.draw_route,
)
MAZE = replace(
    ROUTE,
    name="maze",
    sizes=Sizes(20, range(5, 61), square=False),
    takes_shape=True,
    example="#############\n#...#S..#...#\n#.#.###.###.#\n#.#.#...#...#\n###.#.###.#.#\n#...#...#.#.#\n#.#.#.#.#.#.#\n#.#...#...#.#\n#.#########.#\n#......G#...#\n#############",
    read=partial(text.read, diagonal=False),
    read_map=partial(text.read, diagonal=False),
    prepare=maze.prepare,
    levels=maze.levels,
    attempt=maze.attempt,
    attempts=lambda spec: 200_000 // spec.size.area + 100,
    grade=maze.grade,
    value_is="Steps",
    explain=None,
    draw=draw.draw_maze,
)
