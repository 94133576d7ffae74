"""A later volume's word puzzles. Another grid of the same words is the same puzzle to whoever bought both."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from bookgen.core.options import WordOptions
from bookgen.core.run import Note, unsaid
from bookgen.core.words import WordList, capitals
from bookgen.kinds import kind_named
from bookgen.making.lots import Lot
from bookgen.making.orders import orders_for
from bookgen.making.record import Record

Hand = frozenset[str]  # the words of one puzzle, in capitals


def sequel(lot: Lot, earlier: Sequence[Record]) -> Lot:
    """The lot, with the lists and words that the earlier puzzles of its kind have used least coming first."""
    if not lot.vocabulary or not (hands := _hands(earlier, lot.kind)):
        return lot
    uses = Counter(word for hand in hands for word in hand)

    def turns(listed: WordList) -> int:
        return sum(map(_hand(listed).issuperset, hands))

    def unused_first(listed: WordList) -> WordList:
        return replace(listed, words=tuple(sorted(listed.words, key=lambda word: uses[capitals(word.text)])))

    lists = iter(lot.vocabulary.lists)
    tiers = (sorted(islice(lists, count), key=turns) for count in lot.vocabulary.tiers or [len(lot.vocabulary.lists)])
    reordered = tuple(unused_first(listed) for tier in tiers for listed in tier)
    return replace(lot, vocabulary=replace(lot.vocabulary, lists=reordered))


def warn_of_old_words(lot: Lot, earlier: Sequence[Record], note: Note) -> None:
    if not lot.vocabulary or not (hands := _hands(earlier, lot.kind)):
        return
    boards = (order.pattern.options for order in orders_for(lot, unsaid))
    fresh = (_hand(board.words) for board in boards if isinstance(board, WordOptions))
    if alike := sum(any(2 * len(new & old) > len(new) for old in hands) for new in fresh):
        puzzles = f"{alike} of the {lot.count} {lot.kind} puzzles"
        note(f"Warning: {puzzles} share most of their words with one in an excluded book. Give other `words`.")


def _hand(listed: WordList) -> Hand:
    return frozenset(capitals(word.text) for word in listed.words)


def _hands(records: Iterable[Record], name: str) -> list[Hand]:
    kind = kind_named(name)
    puzzles = (kind.notation.read_one(record.puzzle) for record in records if record.kind == name)
    return [_hand(board.words) for board in map(kind.options.like, puzzles) if isinstance(board, WordOptions)]
