//! What the hash tables have in common.

/// The bucket for a key, chosen by its high bits.
#[inline]
pub fn slot(key: u64, buckets: usize) -> usize {
    (((key >> 32) * buckets as u64) >> 32) as usize
}

/// Starts to fetch a bucket into the cache, which takes about as long as playing a move.
#[inline]
pub fn prefetch<T>(_bucket: &T) {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code)]
    // SAFETY: every x86-64 has the instruction, and it changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_bucket).cast());
    }
}
