import itertools
import sys

import pytest

from bookgen.cli import progress


@pytest.fixture
def terminal(monkeypatch):
    """On which each look at the clock finds that a second has gone by."""
    seconds = itertools.count(10**9)
    monkeypatch.setattr(progress, "time", type("Time", (), {"monotonic": lambda: next(seconds)}))
    return lambda: monkeypatch.setattr(sys.stderr, "isatty", lambda: True)


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("generate --kind numbrix --difficulty expert", "Making puzzles  "),
        ("build --count 3 --size 5 --jobs 1", "]  2/3  "),
        ("solve nqueens --size 8", "Solving  "),
    ],
)
def test_slow_work_shows_life_on_a_terminal_and_then_clears_its_line(bookgen, terminal, line, shown):
    assert "\r" not in bookgen(line).err
    terminal()
    said = bookgen(line).err
    assert shown in said and " \r" in said
