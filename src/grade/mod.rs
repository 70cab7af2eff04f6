//! Marks a class's answers by solving.
