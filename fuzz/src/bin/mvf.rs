//! An mvf replay of any version.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [0x11, ..] | [0, 0, ..] | [8 | 16 | 30, 8 | 16, 0, ..] = bytes {
        minesweeper_fuzz::check_file(bytes);
    }
});
