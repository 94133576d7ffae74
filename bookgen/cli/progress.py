"""One line on a terminal that shows a job's progress, and that it is alive while one item takes long."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import click

_QUIET = 0.7  # seconds, before a job that may be quick shows anything
_REFRESH = 0.1
_BAR = 30  # characters


@dataclass
class _Stage:
    name: str
    total: int
    done: int = 0

    def __str__(self) -> str:
        if self.total < 2:
            return self.name
        return f"{self.name:<17}[{'#' * (_BAR * self.done // self.total):-<{_BAR}}]  {self.done}/{self.total}"


@dataclass
class ProgressLine:
    """It is drawn whenever the work looks at the clock. A thread of its own would keep workers from being forked."""

    _stages: list[_Stage] = field(default_factory=list)  # the innermost last
    _began: float = field(default_factory=time.monotonic)
    _drawn_at: float = 0
    _width: int = 0
    _process: int = field(default_factory=os.getpid)

    @contextmanager
    def stage(self, name: str, total: int) -> Iterator[Callable[[], None]]:
        stage = _Stage(name, total)

        def tick() -> None:
            stage.done += 1

        self._stages.append(stage)
        try:
            yield tick
        finally:
            self._stages.pop()
            self.clear()

    def draw(self) -> None:
        now = time.monotonic()
        if now - self._drawn_at < _REFRESH or now - self._began < _QUIET or not self._stages:
            return
        self._drawn_at = now
        if os.getpid() == self._process:  # and not a forked worker's
            line = "{}  {}:{:02}".format(self._stages[-1], *divmod(int(now - self._began), 60))
            click.echo(f"\r{line:<{self._width}}", nl=False, err=True)
            self._width = len(line)

    def clear(self) -> None:
        if self._width:
            click.echo(f"\r{'':<{self._width}}\r", nl=False, err=True)
        self._width = 0
        self._drawn_at = 0
