//! The command line's stream of lines. The reader is part of a program, so it is compiled in here.
#![no_main]

#[path = "../../../crates/cli/src/lines.rs"]
mod lines;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut joined = String::new();
    let read = lines::for_each(bytes, |line| {
        joined.push_str(line);
        Ok(())
    });
    match read {
        Ok(()) => assert_eq!(joined, minesweeper_core::decode_text(bytes).0.replace(['\r', '\n'], "")),
        Err(error) => minesweeper_fuzz::check_error(error),
    }
});
