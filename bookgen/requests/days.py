"""The day of a daily puzzle."""

import re
from contextlib import suppress
from datetime import date, timedelta

from bookgen.core.errors import BookgenError, excerpt

_DAYS_AWAY = {"yesterday": -1, "today": 0, "tomorrow": 1}


def parse_day(text: str) -> date:
    """Today is the computer's own."""
    if (word := text.strip().lower()) in _DAYS_AWAY:
        return date.today() + timedelta(_DAYS_AWAY[word])
    with suppress(ValueError):
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text.strip()):
            return date.fromisoformat(text.strip())
    raise BookgenError(
        f"{excerpt(text)} is no date. Write it as 2026-12-25, or as today, yesterday or tomorrow.", "date"
    )


def seed_of(day: date, series: int | None) -> int:
    """Such as 20261225. A seed of the user's own gives another series of days."""
    return (series or 0) * 10**8 + int(f"{day.year}{day.month:02}{day.day:02}")
