"""The day of a daily puzzle."""

import re
from contextlib import suppress
from datetime import date

from bookgen.core.errors import BookgenError, excerpt


def parse_day(text: str) -> date:
    """Today is the computer's own."""
    if text.strip().lower() == "today":
        return date.today()
    with suppress(ValueError):
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text.strip()):
            return date.fromisoformat(text.strip())
    raise BookgenError(f"{excerpt(text)} is no date. Write it as 2026-12-25, or as today.", "date")


def seed_of(day: date, series: int | None) -> int:
    """Such as 20261225. A seed of the user's own gives another series of days."""
    return (series or 0) * 10**8 + int(f"{day.year}{day.month:02}{day.day:02}")
