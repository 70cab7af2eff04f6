//! Puzzles to worksheets, keys and worked solutions.
