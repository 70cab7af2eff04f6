//! Documents and diagnostics to each output format.
