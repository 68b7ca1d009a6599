//! An evf replay of any version.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [0..=7, ..] = bytes {
        minesweeper_fuzz::check_file(bytes);
    }
});
