"""One engine for puzzles whose cells each take a number. A kind states its rules; the rest is here.

sheet      a puzzle's cells, their values, its givens and its rules
unit       cells that hold each value exactly once, such as a row
clue       any other rule over some cells, such as a cage's sum
candidate  a value together with a cell where it may still stand
need       a set of candidates of which exactly one is true: a cell's values, or a value's places in a unit
clash      two candidates clash if they share a cell, or share a value and must differ
strike     to rule a candidate out
single     a candidate that is alone in a need, and so is placed
pattern    what a technique has seen, and what that strikes

`rules` is all that `counting` shares with the modules that deduce.
"""
