//! A board as text, in any encoding.
#![no_main]

use minesweeper_core::{Layout, decode_text};
use minesweeper_fuzz::{check_error, check_file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_file(bytes);
    match decode_text(bytes).0.parse::<Layout>() {
        Ok(layout) => assert_eq!(layout.to_string().parse(), Ok(layout)),
        Err(error) => check_error(error),
    }
});
