"""A later volume, made from the first one's plan."""

import json
from pathlib import Path

import pytest

from bookgen.kinds import KINDS

PLAN = 'seed = 1\n[[section]]\ncount = 3\nsize = 11\ndifficulty = "easy"\n'


def lists_in(name):
    records = json.loads(Path(name).read_text(encoding="utf-8"))["puzzles"]
    kinds = [KINDS[record["kind"]] for record in records]
    return [k.options.like(k.notation.read_one(r["puzzle"])).words for k, r in zip(kinds, records, strict=True)]


def two_volumes(bookgen, write, plan):
    bookgen("build -o one.pdf", write("plan.toml", plan))
    said = bookgen("build plan.toml --exclude one.json -o two.pdf").err
    return lists_in("one.json"), lists_in("two.json"), said


@pytest.mark.parametrize("kind", ["wordsearch", "crossword"])
def test_it_goes_on_to_other_topics(bookgen, write, kind):
    one, two, said = two_volumes(bookgen, write, f'{PLAN}kind = "{kind}"')
    assert {each.title for each in one}.isdisjoint(each.title for each in two) and "Warning" not in said


def test_it_goes_on_to_the_words_of_a_pool_that_are_left(bookgen, write):
    pool = [first + last for first in ("bar", "cot", "dim", "fen", "gum", "hop") for last in "aeiouy"]
    one, two, _ = two_volumes(bookgen, write, f'{PLAN}kind = "wordsearch"\nwords_per_puzzle = 6\nwords = {pool}')
    assert sorted(word.text for each in one + two for word in each.words) == sorted(pool)


def test_it_warns_of_words_an_isbn_and_a_number_that_it_shares(bookgen, write):
    plan = f'isbn = "978-0-306-40615-7"\nvolume = 1\n{PLAN}kind = "wordsearch"\nwords = "otter,heron,trout"'
    said = two_volumes(bookgen, write, plan)[2]
    assert "3 of the 3 wordsearch puzzles share" in said and "same `isbn`" in said and "volume 1 too" in said
