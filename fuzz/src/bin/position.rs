//! One position as text, and a stream of them.
#![no_main]

use minesweeper_core::{Position, PositionError, PositionReader};

libfuzzer_sys::fuzz_target!(|text: &str| {
    check(text.parse());
    let mut reader = PositionReader::default();
    text.lines().filter_map(|line| reader.read_line(line)).for_each(check);
    reader.finish().unwrap_or_else(minesweeper_fuzz::check_error);
});

fn check(read: Result<Position, PositionError>) {
    match read {
        Ok(position) => assert_eq!(position.to_string().parse(), Ok(position)),
        Err(error) => minesweeper_fuzz::check_error(error),
    }
}
