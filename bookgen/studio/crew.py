"""The studio's shelf and its workers: all that the routes have to work with."""

import multiprocessing
import threading
from concurrent.futures import Future
from pathlib import Path

from bookgen.core.errors import BookgenError
from bookgen.studio.answers import Json
from bookgen.studio.shelf import Shelf
from bookgen.studio.tasks import choices, making
from bookgen.studio.worker import Task, Worker, outcome


class Studio:
    """Each sort of task has its own worker, so that none waits for another."""

    def __init__(self, folder: Path) -> None:
        self.shelf = Shelf(folder)
        self.previewer, self.painter, self.maker = Worker(folder), Worker(folder), Worker(folder, jobs=None)
        self.choices = self.previewer.submit(choices.choices)
        self._thumbnails: dict[tuple[str, str], bytes] = {}
        self._making: tuple[str, Future[Json]] | None = None  # the last work to be made
        self._lock = threading.Lock()

    def painted(self, key: tuple[str, str], task: Task, *arguments: str) -> bytes | None:
        """A thumbnail, which is painted only once."""
        if key not in self._thumbnails and (picture := outcome(self.painter.submit(task, *arguments)).get("picture")):
            self._thumbnails[key] = picture
        return self._thumbnails.get(key)

    def make(self, name: str, errand: making.Errand) -> None:
        with self._lock:
            if self._making and not self._making[1].done():
                raise BookgenError(f"{self._making[0]} is still being made. Wait for it, or cancel it.")
            self._making = name, self.maker.submit(making.make, name, errand)

    def progress(self) -> Json:
        if not self._making:
            return {}
        name, future = self._making
        return {"name": name} | ({"outcome": outcome(future)} if future.done() else {"progress": self.maker.progress})

    def close(self) -> None:
        for worker in (self.previewer, self.painter, self.maker):
            worker.close()
        for process in multiprocessing.active_children():
            process.join(0.5)
            process.kill()
