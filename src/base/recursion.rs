/// Runs one level of a recursion, on a new piece of stack if the present one is nearly full.
pub(crate) fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    const MARGIN: usize = 128 << 10;
    const PIECE: usize = 2 << 20;
    stacker::maybe_grow(MARGIN, PIECE, level)
}
