//! An mbf board, as it is and with a true count of mines.
#![no_main]

use minesweeper_fuzz::check_file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_file(bytes);
    if let [width, height, _, _, mines @ ..] = bytes {
        let [high, low] = ((mines.len() / 2) as u16).to_be_bytes();
        check_file(&[&[*width, *height, high, low], mines].concat());
    }
});
