//! A tree to the IR: names resolved, clauses gathered and checked against each other.
