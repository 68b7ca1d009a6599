//! An avf replay.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [_, _, _, _, _, 3..=6, ..] = bytes {
        minesweeper_fuzz::check_file(bytes);
    }
});
