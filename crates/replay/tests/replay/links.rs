//! Boards in the links of the ZiNi calculator and of LlamaSweeper.

use crate::refused;
use minesweeper_core::Level;
use minesweeper_replay::{Content, ReadErrorKind::*, read, read_pasted};

#[test]
fn a_link_gives_its_board_in_a_file_or_a_message() {
    let expected = Ok(Content::Board(".*...\n*...*".parse().unwrap()));
    for text in [
        "https://example.org/calculator/?b=52&m=8h",
        "https://example.org/#/game/zini-explorer?m=8H&c=12&b=0502\r\n",
        "See [this](https://example.org/?lang=zh&amp;b=52&amp;m=8h).",
        "试试https://example.org/?b=52&m=8h吧",
        "https://example.org/?b=shoes&m=3 and <https://example.org/#b=52&m=8h>",
        "?b=52&m=8h",
    ] {
        assert_eq!(read_pasted(text), expected, "{text}");
        assert_eq!(read(text.as_bytes()), expected, "{text}");
    }
}

#[test]
fn one_digit_is_a_level_s_size() {
    for (digit, level) in (1..).zip([Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT]) {
        let mines = format!("g{}", "0".repeat(level.size().cells().div_ceil(5) - 1));
        let board = read_pasted(&format!("?b={digit}&m={mines}")).unwrap();
        assert_eq!(
            board.layout().map(|board| (board.size(), board.level().mines())),
            Some((level.size(), 1))
        );
    }
}

#[test]
fn a_bad_link_names_its_fault() {
    refused(b"?b=52&m=8", Truncated, "the link is cut short");
    refused(b"?b=52&m=8h0", Corrupt, "more cells");
    refused(b"?b=32&m=8h", Corrupt, "more cells");
    refused(b"?b=52&m=8z", Corrupt, "'z'");
    refused(b"?b=520&m=8h", Corrupt, "size");
    refused(b"?b=52&m=vv", Corrupt, "no safe cell");
    refused(b"?b=10011000&m=0", TooLarge, "1000 columns");
    refused(b"?b=999999999999999999999999&m=0", TooLarge, "1000 columns");
    refused(b"https://example.org/?b=52", Foreign, "not a board");
}
