//! A run of evf replays.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [0, ..] = bytes {
        minesweeper_fuzz::check_file(bytes);
    }
});
