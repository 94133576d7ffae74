from pathlib import Path

import pytest

RIDDLE = Path(__file__).parents[2] / "docs" / "spy_theory.txt"


def test_eismann_is_not_a_russian_spy(bookgen):
    assert bookgen("sat", RIDDLE, "--prove=-ER v -ES").out == "proved\n"


def test_a_claim_that_does_not_follow_gets_a_counter_example(bookgen):
    out = bookgen("sat", RIDDLE, "--prove=SR", code=1).out
    assert "SR = false" in out and "MR = true" in out


@pytest.mark.parametrize("text", ["A v B\n-A", "c note\n¬A\n(A ∨ B)", "A B\n- A", "−A\nA∨¬¬B"])
def test_a_model_is_given_by_name(bookgen, write, text):
    assert sorted(bookgen("sat", write("f.txt", text)).out.splitlines()[1:]) == ["A = false", "B = true"]


def test_dimacs_clauses_may_span_lines(bookgen, write):
    assert "2 = true" in bookgen("sat", write("f.cnf", "c x\np cnf 2 2\n1\n2 0 -1 0\n%\n0")).out
    assert "no model" in bookgen("sat", write("g.cnf", "1 0\n-1 0"), code=1).out


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("A\nA & B", "line 2: '&'"),
        ("A -> B", "'>'"),
        ("A v", "lacks a name"),
        ("p cnf 1 2\n1 0", "announces 2"),
        ("c", "no clauses"),
    ],
)
def test_what_is_not_a_clause_is_refused(bookgen, write, text, complaint):
    assert complaint in bookgen("sat", write("f.txt", text), code=2).err


@pytest.mark.parametrize("text", ["a v b\nc v -a\n-c", "A V B\n-A"])
def test_a_name_that_looks_like_a_slip_gets_a_warning(bookgen, write, text):
    assert "Warning" in bookgen("sat", write("f.txt", text)).err
