//! A pasted message, and the bytes behind a shared board.
#![no_main]

use minesweeper_replay::{Content, read_pasted, share};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(&String::from_utf8_lossy(bytes));
    // With a true checksum, so that the fuzzer reaches what it guards.
    let signed = [bytes, &crc32fast::hash(bytes).to_be_bytes()].concat();
    check(&format!("MSWB1{}", data_encoding::BASE32_NOPAD.encode(&signed)));
});

fn check(message: &str) {
    match read_pasted(message) {
        Ok(Content::Board(layout)) => assert_eq!(read_pasted(&share(&layout)), Ok(Content::Board(layout))),
        Ok(content) => minesweeper_fuzz::check_content(content),
        Err(error) => minesweeper_fuzz::check_error(error),
    }
}
