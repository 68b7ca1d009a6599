//! A RAWVF replay.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.contains(&b':') {
        minesweeper_fuzz::check_file(bytes);
    }
});
