"""The table of kinds. To add one, give it a folder, a line here and its wording."""

from bookgen.core.errors import unknown
from bookgen.core.kind import AnyKind
from bookgen.kinds.hidato import HIDATO, NUMBRIX

_ALL: tuple[AnyKind, ...] = (HIDATO, NUMBRIX)
KINDS = {kind.name: kind for kind in _ALL}


def kind_named(name: str) -> AnyKind:
    for kind in _ALL:
        if name.strip().lower() in (kind.name, *kind.aliases):
            return kind
    raise unknown("kind", name, KINDS)
