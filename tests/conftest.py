import pytest
from hypothesis import settings

from bookgen.cli import run

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


class Outcome:
    def __init__(self, code, captured):
        self.code, self.out, self.err = code, captured.out, captured.err


@pytest.fixture
def bookgen(tmp_path, monkeypatch, capsys):
    """Run a command in an empty folder. It must exit with `code`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BOOKGEN_DEBUG", "1")
    monkeypatch.delenv("BOOKGEN_PAPER", raising=False)

    def command(line, *more, code=0):
        outcome = Outcome(run([*line.split(), *map(str, more)]), capsys.readouterr())
        assert outcome.code == code, outcome.err + outcome.out
        return outcome

    return command


@pytest.fixture
def write(tmp_path):
    def file(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return file
