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
        #[inline(never)]
        fn wide<T>(job: impl FnOnce() -> T) -> T {
            job()
        }
        // SAFETY: the processor has been found to have these features.
        return unsafe { wide(job) };
    }
    // It stays apart too, or the caller would set up its frame only to call `wide`.
    #[inline(never)]
    fn plain<T>(job: impl FnOnce() -> T) -> T {
        job()
    }
    plain(job)
}

/// The sum of the products of `a` and `b`, number by number. `N` is a multiple of 16.
#[inline(always)]
pub fn dot_product<const N: usize, const ROWS: usize>(
    a: &[[i16; N]; ROWS],
    b: [&[i16; N]; ROWS],
) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if is_wide() {
        use std::arch::x86_64::*;
        use std::mem::transmute;
        // SAFETY: the processor has been found to have AVX2. Each array has the size of a vector,
        // and any bits are valid in both.
        unsafe {
            let mut sums = _mm256_setzero_si256();
            for row in 0..ROWS {
                for (&a, &b) in a[row].as_chunks().0.iter().zip(b[row].as_chunks().0) {
                    let vector = transmute::<[i16; 16], __m256i>;
                    sums = _mm256_add_epi32(sums, _mm256_madd_epi16(vector(a), vector(b)));
                }
            }
            return transmute::<__m256i, [i32; 8]>(sums).into_iter().fold(0, i32::wrapping_add);
        }
    }
    plain_dot_product(a, b)
}

#[cfg_attr(target_arch = "x86_64", cold)]
fn plain_dot_product<const N: usize, const ROWS: usize>(
    a: &[[i16; N]; ROWS],
    b: [&[i16; N]; ROWS],
) -> i32 {
    let products =
        |row: usize| a[row].iter().zip(b[row]).map(|(&a, &b)| i32::from(a) * i32::from(b));
    (0..ROWS).map(|row| products(row).fold(0, i32::wrapping_add)).fold(0, i32::wrapping_add)
}

#[test]
fn every_processor_gives_the_same_dot_product() {
    let mut random = crate::Random::new(0);
    for _ in 0..100 {
        let mut row = || std::array::from_fn::<_, 96, _>(|_| random.next_u64() as i16);
        let (a, b) = ([row(), row()], [row(), row()]);
        assert_eq!(dot_product(&a, b.each_ref()), plain_dot_product(&a, b.each_ref()));
    }
}
