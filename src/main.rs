//! The `lastone` command.

fn main() {}
