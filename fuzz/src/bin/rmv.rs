//! An rmv replay of any version.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"*rmv") {
        minesweeper_fuzz::check_file(bytes);
    }
});
