//! A link of the ZiNi calculator or of LlamaSweeper. Its beginning is given, so that the fuzzer reaches the rest.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| minesweeper_fuzz::check_file(format!("?b={text}").as_bytes()));
