//! Positions in files and messages.

use crate::games::random;
use minesweeper_core::Position;
use minesweeper_replay::{Content, ReadError, ReadErrorKind, SIZE_LIMIT, read};
use rand::RngExt;

const OURS: &str = "5x3/3\n001..\n012F.\n01...\n";
const MINE: &str = "5x3x3\n001HH\n012FH\n01?HH\n";

/// `None` for what does not try to be a position.
fn read_position(bytes: &[u8]) -> Option<Result<Position, ReadError>> {
    match read(bytes) {
        Ok(Content::Position(position)) => Some(Ok(position)),
        Err(error) if error.position_error().is_some() => Some(Err(error)),
        _ => None,
    }
}

#[test]
fn both_notations_give_the_same_position_however_they_were_saved() {
    let expected: Position = OURS.parse().unwrap();
    for text in [OURS, MINE] {
        let utf_16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let forms = [
            text.to_owned(),
            text.replace('\n', "\r\n"),
            text.to_lowercase(),
            text.to_uppercase(),
            text.trim_end().to_owned(),
            format!("{text}Written by another program, version 2\n"),
            format!("What now?\n```text\n{text}```\nThanks!"),
            format!("```{}```", text.trim_end()),
        ];
        for bytes in forms.map(String::into_bytes).into_iter().chain([utf_16]) {
            assert_eq!(read_position(&bytes), Some(Ok(expected.clone())), "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, expected) in [
        ("3x2x1\n01H\n0OH\n", "line 3: 'O' is not a cell; use 'H' for covered"),
        ("3x2/1\n01.\n01H\n", "line 3: 'H' is not a cell; use '.' for covered"),
        ("3x2x1\n01H\n01\n", "line 3: this row has 2 cells, but the width is 3"),
        ("3x2x1\n01H", "line 2: the position ends after 1 of its 2 rows"),
        ("3x2x1\n01H\n01H\n01H\n", "line 4: more rows than the height of 2"),
        ("1001x2x1\n", "line 1: a position has from 1 to 1000 columns and rows"),
        ("3x2\n01H\n01H\n", "line 1: expected WIDTHxHEIGHT/MINES"),
        ("3x1x1\n01H\n\n3x1/1\n01.\n", "line 4: a second position"),
    ] {
        let error = read_position(text.as_bytes()).expect("it is meant as a position").unwrap_err();
        assert!(error.to_string().starts_with(expected), "{text:?}: {error}");
    }
}

#[test]
fn other_things_are_not_taken_for_positions() {
    for bytes in [&b"..*\n*.S\n"[..], b"...\n..\n", b"See you at 8.", b"12\n34\n", b"\x89PNG\r\n\x1a\n\0\0"] {
        assert_eq!(read_position(bytes), None, "{}", bytes.escape_ascii());
    }
}

#[test]
fn the_largest_position_is_read_and_a_larger_file_is_not() {
    let largest = format!("1000x1000x9\n{}", format!("{}\n", "H".repeat(1000)).repeat(1000));
    assert_eq!(read_position(largest.as_bytes()).unwrap().unwrap().size().cells(), 1_000_000);
    let padded = format!("{MINE}{}", " ".repeat(SIZE_LIMIT as usize));
    assert_eq!(read(padded.as_bytes()).unwrap_err().kind(), ReadErrorKind::TooLarge);
}

#[test]
fn an_altered_position_is_refused_in_one_line_or_survives_being_written() {
    const BYTES: &[u8] = b"0189xX/.HF?#` \r\n\0\xFF";
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..5000 {
        let random = &mut random(seed);
        let mut bytes = [OURS, MINE][seed as usize % 2].as_bytes().to_vec();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..bytes.len());
            let new = random.random_bool(0.8).then(|| BYTES[random.random_range(0..BYTES.len())]);
            bytes.splice(at..at + random.random_range(0..2), new);
        }
        match read_position(&bytes) {
            Some(Ok(position)) => {
                assert_eq!(position.to_string().parse(), Ok(position));
                accepted += 1;
            }
            Some(Err(error)) => {
                assert!(
                    error.to_string().starts_with("line ") && !error.to_string().contains('\n'),
                    "{error}"
                );
                refused += 1;
            }
            None => {}
        }
    }
    assert!(accepted > 200 && refused > 200, "{accepted} were accepted, and {refused} refused");
}
