"""Tools for solving that know no kind: sets as bits, SAT, best-path search, and the rule engine."""
