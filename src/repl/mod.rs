//! The interactive prompt, and play against the solver.
