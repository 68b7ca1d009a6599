//! A position in a file or a message, ours or JSMinesweeper's.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| minesweeper_fuzz::check_file(bytes));
