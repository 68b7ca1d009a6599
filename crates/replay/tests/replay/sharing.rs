//! Boards in chat messages.

use crate::games::{layout, random};
use minesweeper_core::{Layout, Level, Pos};
use minesweeper_replay::{Content, ReadError, ReadErrorKind, read, read_pasted, share};

fn expert() -> Layout {
    Layout::deal(Level::EXPERT, Pos::new(29, 3), 7)
}

fn pasted(message: &str) -> Result<Layout, ReadError> {
    read_pasted(message).map(|content| content.layout().unwrap().clone())
}

fn kind(message: &str) -> Result<Layout, ReadErrorKind> {
    pasted(message).map_err(|error| error.kind())
}

/// People keep these, so what was shared once must open for ever.
#[test]
fn the_spelling_is_fixed() {
    let layout: Layout = "...*\n.S..\n*...".parse().unwrap();
    assert_eq!(share(&layout), "MSWB1AEADAAAGCCADTTMBR4");
    assert_eq!(share(&expert()).len(), 116);
}

#[test]
fn any_board_comes_back_with_its_start_cell() {
    let largest = Layout::deal("1000x1000/5000".parse().unwrap(), Pos::new(999, 999), 1);
    for layout in (0..300).map(|seed| layout(&mut random(seed), 40)).chain([largest]) {
        assert!(pasted(&share(&layout)) == Ok(layout));
    }
}

#[test]
fn it_survives_a_chat_message() {
    let word = share(&expert());
    let wrapped = |joint: &str| {
        word.as_bytes().chunks(30).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(joint)
    };
    for message in [
        format!("Try this one {word} and tell me your time"),
        format!("试试这个：{word}。"),
        format!("**_{word}_**, `really`"),
        format!("```text\n{word}\n```"),
        format!("# {word}"),
        format!("MSWB1 codes look like {word}"),
        word.to_lowercase(),
        wrapped("\r\n> "),
        wrapped("-\n"),
        wrapped("\u{200b}"),
    ] {
        assert_eq!(pasted(&message), Ok(expert()), "{message}");
        assert_eq!(read(message.as_bytes()), Ok(Content::Board(expert())), "{message}");
    }
}

#[test]
fn a_changed_or_missing_letter_never_gives_a_board() {
    let word = share(&expert());
    for at in 5..word.len() {
        let (before, after) = (&word[..at], &word[at + 1..]);
        assert_eq!(kind(before), Err(ReadErrorKind::Truncated));
        assert!(kind(&format!("{before}{after} enjoy")).is_err(), "without letter {at}");
        for letter in ('A'..='Z').chain('0'..='9').filter(|&letter| !word[at..].starts_with(letter)) {
            let read = kind(&format!("{before}{letter}{after}"));
            assert!(
                matches!(read, Err(ReadErrorKind::Corrupt | ReadErrorKind::Truncated)),
                "{letter} at {at}"
            );
        }
    }
}

#[test]
fn a_text_board_can_be_pasted_too() {
    let layout: Layout = "S.*\n*..".parse().unwrap();
    assert_eq!(pasted("S.*\r\n*..\r\n"), Ok(layout.clone()));
    assert_eq!(pasted("```text\nS.*\n*..\n```"), Ok(layout));
    assert!(pasted("```\n..*\n*.\n```").unwrap_err().to_string().starts_with("line 3:"));
}

#[test]
fn other_text_says_what_it_is() {
    assert_eq!(kind(" \n"), Err(ReadErrorKind::Empty));
    assert_eq!(kind("See you at six."), Err(ReadErrorKind::Foreign));
    assert_eq!(kind("MSWB2AAAAAAAA"), Err(ReadErrorKind::Newer));
    assert_eq!(kind(&".".repeat(9 << 20)), Err(ReadErrorKind::TooLarge));
}
