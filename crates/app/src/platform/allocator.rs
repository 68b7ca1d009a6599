//! Keeps the memory of old pictures from piling up.

/// Once glibc has freed a large block, it serves such blocks from each thread's heap, and keeps them
/// there. Every size of the window has its own picture, so resizing would add tens of megabytes.
pub fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        #[allow(unsafe_code, reason = "the call takes plain integers, and failing is harmless")]
        unsafe extern "C" {
            safe fn mallopt(parameter: i32, value: i32) -> i32;
        }
        const M_MMAP_THRESHOLD: i32 = -3;
        mallopt(M_MMAP_THRESHOLD, 256 << 10);
    }
}
