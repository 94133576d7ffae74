"""An ISBN with a slip in it would be printed in every copy."""

import re

from bookgen.core.errors import BookgenError, excerpt


def checked_isbn(text: str) -> str:
    isbn = re.sub(r"(?i)^\s*isbn(-1[03])?:?", "", text).strip()
    digits = re.sub(r"[-‐‑–\s]", "", isbn).upper()
    if re.fullmatch(r"97[89][0-9]{10}", digits):
        remainder = _weighted_sum(digits) % 10
    elif re.fullmatch(r"[0-9]{9}[0-9X]", digits):
        remainder = sum("0123456789X".index(digit) * (10 - at) for at, digit in enumerate(digits)) % 11
    else:
        raise BookgenError(f"the ISBN {excerpt(text)} should have 13 digits, starting with 978 or 979.", "isbn")
    if remainder:
        raise BookgenError(
            f"the ISBN {excerpt(text)} does not match its check digit. Look for a slip in typing it.", "isbn"
        )
    return isbn


def as_ean13(text: str) -> str:
    """The thirteen digits that its barcode holds."""
    digits = re.sub(r"[^0-9Xx]", "", checked_isbn(text))
    first = digits[:12] if len(digits) == 13 else f"978{digits[:9]}"
    return first + str(-_weighted_sum(first) % 10)


def _weighted_sum(digits: str) -> int:
    return sum(int(digit) * (3 if at % 2 else 1) for at, digit in enumerate(digits))
