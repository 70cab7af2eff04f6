//! Text to a tree. The only stage that knows pest.
