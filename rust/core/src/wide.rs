//! Newer processors run the same code with wider instructions, and get the same results.

/// Whether the processor has AVX2, and the bit instructions that came with it.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn is_wide() -> bool {
    use std::arch::is_x86_feature_detected as has;
    static IS_WIDE: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
        has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
    });
    *IS_WIDE
}

/// Only what is inlined into `job` gains.
#[inline(always)]
pub fn with_wide_instructions<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_wide() {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn wide<T>(job: impl FnOnce() -> T) -> T {
            job()
        }
        // SAFETY: the processor has been found to have these features.
        return unsafe { wide(job) };
    }
    job()
}
