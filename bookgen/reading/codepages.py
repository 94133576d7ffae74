"""The text of a table, in the encoding that its user names or in the likeliest."""

import re
import unicodedata
from itertools import pairwise

from bookgen.core.errors import BookgenError, excerpt
from bookgen.core.run import Note
from bookgen.reading.text import decoded

_LATIN_PAGES = ("cp1252", "mac_roman", "cp1250", "cp850", "cp1254")  # the likeliest first
_OTHER_PAGES = ["cp1251", "cp1253", "cp949", "cp932", "gb18030", "big5"]


def table_text(data: bytes, encoding: str | None, note: Note) -> str:
    """Schools' systems still export names in the code pages of their countries, so a table alone gets a guess."""
    if encoding:
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except (LookupError, ValueError):
            problem = f"cannot be read as {excerpt(encoding)}. Try another `encoding`, such as cp1252."
            raise BookgenError(problem, "encoding") from None
    try:
        text, is_unicode = decoded(data)
        if is_unicode:
            return text
    except BookgenError:
        if b"\0" in data or data.startswith((b"%PDF", b"{\\rtf")):
            raise
    page = _code_page(data[:20_000])
    if page != "cp1252":
        note(f"The file is not Unicode, and was read as {page}. If names look wrong, give `encoding`.")
    return data.decode(page, errors="replace")


def _code_page(data: bytes) -> str:
    """Names are too short for statistics to tell Latin code pages apart, but a wrong one leaves oddities."""

    def oddities(page: str) -> int:
        text = data.decode(page, errors="replace")
        symbols = sum(
            not char.isascii() and unicodedata.category(char) not in ("Lu", "Ll") and char not in "’‘“”–—\xa0°º"
            for char in text
        )
        capitals = sum(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(text))
        return symbols + capitals

    if len(re.findall(rb"[\x80-\xff]{4}", data)) < 2:
        return min(_LATIN_PAGES, key=oddities)
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=_OTHER_PAGES).best()
    if best is None:
        raise BookgenError("is in an encoding that cannot be told. Save it as UTF-8, or give `encoding`.")
    return best.encoding
