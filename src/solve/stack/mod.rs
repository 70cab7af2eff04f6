//! Stacks of blocks, in exact fractions.
