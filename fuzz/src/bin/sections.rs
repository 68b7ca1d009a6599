//! Metasweeper's `.board` text. Its beginning is given, so that the fuzzer reaches the rest.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| minesweeper_fuzz::check_file(
    format!("# MINESWEEPER-BOARD v0.1\n{text}").as_bytes()
));
