"""Compare CPU time with release 0.1.0, which is taken from git: python benchmarks/against_release.py [WORD]

Each row runs the same command in both, in turn, with several seeds. A WORD picks the rows that have it.
"""

import io
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from measure import BOOKGEN, cost_of, table

RELEASE = "5375a2f"
ROOT = Path(__file__).parent.parent
WORK = [  # a command, how many seeds, and the most that it should take of the release's time
    ("build --count 100 --size 9", 7, 1.0),
    ("build --count 100 --size 9 --png", 3, 0.6),
    ("generate --kind sudoku --count 200 --difficulty easy,medium,hard,expert", 5, 0.7),
    ("generate --size 15 --difficulty expert --count 4", 3, 0.5),
    ("generate --kind snakes --difficulty hard,expert --count 40", 3, 0.3),
    ("generate --kind numbrix --size 20 --difficulty expert", 3, 0.3),
]


def compared(release: Path, scratch: Path, word: str) -> Iterator[list[object]]:
    for command, seeds, most in (each for each in WORK if word in each[0]):
        times: dict[Path, list[float]] = {release: [], ROOT: []}
        for seed in range(1, seeds + 1):
            for tree, its in times.items():
                out = ["-o", f"{tempfile.mkdtemp(dir=scratch)}/book.pdf"] if command.startswith("build") else []
                its.append(cost_of(*BOOKGEN, *command.split(), "--seed", str(seed), *out, folder=tree).cpu)
        before, now = map(mean, times.values())
        yield [f"`{command}`", before, now, now / before, most]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        release, archive = Path(scratch, "release"), subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(release, filter="data")
        subprocess.run([sys.executable, "-m", "compileall", "-q", release / "bookgen", ROOT / "bookgen"], check=True)
        table(["CPU s", "0.1.0", "Now", "Share", "Aim"], compared(release, Path(scratch), "".join(sys.argv[1:])))


if __name__ == "__main__":
    main()
