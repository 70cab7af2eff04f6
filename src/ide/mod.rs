//! What an editor asks about a file, as plain data.
