"""The form of all that the server and its workers tell the page."""

from typing import Any

Json = dict[str, Any]
