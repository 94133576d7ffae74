import pytest

from bookgen.core.errors import BookgenError
from bookgen.reading.text import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", ["A v ¬B", "É\n│1│·│", "Åsa", "Анна Иванова\nZoë", "1 . 3\n# 5 4", ""])
def test_short_unicode_text_is_never_taken_for_another_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("data", [b"PK\3\4", b"%PDF-1.4", b"\0\0\0", b"\xff\xfe\0\xd8\0"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(BookgenError, match="not plain text"):
        decode(data)
