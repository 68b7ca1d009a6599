//! A position in a file or a message, ours or JSMinesweeper's.
#![no_main]

use minesweeper_replay::read_position;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match read_position(bytes) {
        Some(Ok(position)) => assert_eq!(read_position(position.to_string().as_bytes()), Some(Ok(position))),
        Some(Err(error)) => minesweeper_fuzz::check_error(error),
        None => {}
    }
});
