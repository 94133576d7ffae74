"""The seal that tells a file which bookgen made, and which nobody has changed since, from any other.

It is a comment in the file that holds a hash of all the rest.
"""

import hashlib
import re
import struct
import zlib

_PNG_HEAD = 33  # bytes: the signature and the IHDR chunk
_SEALS = {  # by how a file begins
    b"%PDF": re.compile(rb"%bookgen ([0-9a-f]{16})\n"),
    b"\x89PNG": re.compile(rb".{4}tEXtSoftware\0bookgen ([0-9a-f]{16}).{4}", re.DOTALL),
    b"<?xm": re.compile(rb"<!-- bookgen ([0-9a-f]{16}) -->\n"),
    b"Titl": re.compile(rb"\n\(bookgen ([0-9a-f]{16})\)\n"),  # a listing's facts
    b"<!do": re.compile(rb"<!-- bookgen ([0-9a-f]{16}) -->\n"),
}


def sealed(data: bytes) -> bytes:
    words = b"bookgen " + _digest(data)
    if data.startswith(b"%PDF"):
        at, seal = data.rindex(b"startxref"), b"%" + words + b"\n"  # past all that offsets point to
    elif data.startswith(b"\x89PNG"):
        chunk = b"tEXtSoftware\0" + words
        at, seal = _PNG_HEAD, struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    elif data.startswith(b"Titl"):
        at, seal = len(data), b"\n(" + words + b")\n"
    else:
        at, seal = len(data), b"<!-- " + words + b" -->\n"
    return data[:at] + seal + data[at:]


def is_sealed(data: bytes) -> bool:
    if data[:4] not in _SEALS:
        return False
    seals = list(_SEALS[data[:4]].finditer(data))
    if not seals:
        return _is_from_before_seals(data)
    return any(seal[1] == _digest(data[: seal.start()] + data[seal.end() :]) for seal in seals)


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:16].encode()


def _is_from_before_seals(data: bytes) -> bool:
    """Release 0.1.0 sealed nothing, but wrote each format in a way of its own that any editor would disturb."""
    if data.startswith(b"%PDF"):
        has_our_font = b"+NotoSans-" in data and b"/Helvetica" not in data
        return b"ReportLab" in data[:80] and has_our_font and b"/Producer" not in data and data.count(b"%%EOF") == 1
    if data.startswith(b"\x89PNG"):  # 300 dpi and nothing else, then data at compression level 3
        return bool(re.match(rb"\0\0\0\x09pHYs\0\0\.#\0\0\.#\x01.{8}IDATx\^", data[_PNG_HEAD:80], re.DOTALL))
    return b'">\n<defs>\n' in data[:300] and b'fill-opacity="0">' in data and data.endswith(b"\n</svg>\n")
