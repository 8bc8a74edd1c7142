//! Newer processors run the same code with wider instructions, and get the same results.

/// Only what is inlined into `job` gains.
#[inline(always)]
pub fn with_wide_instructions<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn wide<T>(job: impl FnOnce() -> T) -> T {
            job()
        }
        use std::arch::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
            // SAFETY: the processor has just been found to have these features.
            return unsafe { wide(job) };
        }
    }
    job()
}
