"""Tools for solving that know no kind: sets as bits, SAT, and best-path search."""
