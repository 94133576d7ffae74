from pathlib import Path

import pytest

from bookgen.core.errors import BookgenError
from bookgen.core.files import staged


@pytest.fixture
def pair(tmp_path):
    paths = [tmp_path / "book.pdf", tmp_path / "book.json"]
    for path in paths:
        path.write_text("old")
    return paths


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_drafts_replace_their_targets_together(tmp_path, pair):
    with staged(pair) as drafts:
        for draft in drafts:
            draft.write_text("new")
        assert pair[0].read_text() == "old"
    assert contents(tmp_path) == {"book.pdf": "new", "book.json": "new"}


def test_an_interrupt_leaves_the_earlier_files_and_no_new_folder(tmp_path, pair):
    with pytest.raises(KeyboardInterrupt), staged([*pair, tmp_path / "images" / "001.png"]) as drafts:
        drafts[0].write_text("new")
        raise KeyboardInterrupt
    assert contents(tmp_path) == {"book.pdf": "old", "book.json": "old"}


@pytest.mark.parametrize("locked", ["book.pdf", "book.json"])
def test_a_file_locked_at_the_last_moment_undoes_the_others(tmp_path, pair, monkeypatch, locked):
    replace = Path.replace

    def replace_unless_locked(self, target):
        if target.name == locked:
            raise PermissionError(13, "Permission denied")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", replace_unless_locked)
    with pytest.raises(BookgenError, match=f"{locked}.*viewer"), staged(pair) as drafts:
        for draft in drafts:
            draft.write_text("new")
    assert contents(tmp_path) == {"book.pdf": "old", "book.json": "old"}


def test_a_full_disk_is_reported_and_loses_nothing(tmp_path, pair):
    with pytest.raises(BookgenError, match="no space left"), staged(pair):
        raise OSError(28, "No space left on device")
    assert contents(tmp_path) == {"book.pdf": "old", "book.json": "old"}


def test_an_input_is_never_a_target(pair):
    with pytest.raises(BookgenError, match="is an input"), staged(pair, inputs=pair[1:]):
        pytest.fail("work began")


def test_an_unwritable_place_is_found_before_the_work(pair):
    with pytest.raises(BookgenError, match="cannot write"), staged([pair[0] / "book.pdf"]):
        pytest.fail("work began")
