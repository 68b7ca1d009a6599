//! A list of rows, as Metasweeper copies it. Its beginning is given, so that the fuzzer reaches the rest.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| minesweeper_fuzz::check_file(format!("[[{text}").as_bytes()));
