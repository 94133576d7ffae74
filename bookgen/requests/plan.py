"""A plan: the whole of a book that is yet to be made. Flags and keywords are laid over a plan, or over a blank one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from bookgen.core.errors import BookgenError
from bookgen.requests.batch import Batch, shares
from bookgen.requests.edition import Edition
from bookgen.requests.request import BuildRequest
from bookgen.requests.selection import Selection
from bookgen.theme.template import PerPage

_USUAL_COUNT = 100  # of a book with no sections
_SECTION_COUNT = 20


@dataclass(frozen=True, kw_only=True)
class Section(Batch):
    title: str | None = None
    per_page: PerPage | None = None
    files: str | tuple[str, ...] = ()  # the author's own puzzles, in place of generated ones

    @property
    def usual_count(self) -> int:
        return _SECTION_COUNT


@dataclass(frozen=True, kw_only=True)
class _OnlySection(Section):
    """Of a book whose plan has none."""

    @property
    def usual_count(self) -> int:
        return _USUAL_COUNT


class Plan(Edition, frozen=True, kw_only=True):
    seed: int | None = None
    exclude: tuple[str, ...] = ()
    replace: Selection | None = None
    section: tuple[Section, ...] = ()

    @property
    def edition(self) -> Edition:
        return Edition(**{name: getattr(self, name) for name in Edition.__struct_fields__})


def overridden(plan: Plan, request: BuildRequest) -> Plan:
    """`plan` with what `request` gives. That applies to every generated section, and its count is shared out."""
    sections = list(plan.section) or [_OnlySection()]
    if request.per_page:
        sections = [replace(section, per_page=None) for section in sections]
    counts = iter(_counts([section for section in sections if not section.files], request))
    return structs.replace(
        request.laid_over(plan, Edition),
        seed=plan.seed if request.seed is None else request.seed,
        exclude=(*plan.exclude, *map(str, request.exclude)),
        section=tuple(
            section if section.files else replace(request.laid_over(section, Batch), count=next(counts))
            for section in sections
        ),
    )


def _counts(generated: list[Section], request: BuildRequest) -> Sequence[int | None]:
    if (given := request.given(Batch)) and not generated:
        raise BookgenError(f"`{given[0]}` does not apply: every section of the plan has its own files.", given[0])
    if request.count is None:
        return [section.count for section in generated]
    if request.count < len(generated):
        raise BookgenError(f"`count` must be at least {len(generated)}, one for each section of the plan.", "count")
    return shares(request.count, len(generated))
