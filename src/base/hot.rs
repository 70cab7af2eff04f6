//! Gets inner loops compiled well, on every processor and in a browser.

/// Runs one round of a long loop. A browser optimises WebAssembly only between calls, so a loop
/// that is written in one function would stay slow to its end.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub(crate) fn in_own_call<T>(round: impl FnOnce() -> T) -> T {
    round()
}

/// Runs `work` compiled for the widest vectors on hand. Only code inlined into it gains, so the
/// closure and its inner loops are marked `#[inline(always)]`.
#[inline]
pub(crate) fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        #[target_feature(enable = "avx2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has just reported that it has both.
        return unsafe { with_avx2(work) };
    }
    in_own_call(work)
}
