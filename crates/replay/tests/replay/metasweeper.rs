//! Metasweeper's lists and `.board` text.

use crate::refused;
use minesweeper_replay::{Content, ReadErrorKind::*, read, read_pasted};

const HEADER: &str =
    "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nauthor: A: B\nrows: 2\ncolumns: 4\nmines: 2\n\n";
const REAL: &str = "[real]\n1*21\n12*1\n\n";
const VIEW: &str = "[view]\n#X2?\n1U@F\n";

fn board() -> Content {
    Content::Board(".*..\n..*.".parse().unwrap())
}

#[track_caller]
fn check(text: &str, expected: &Content) {
    for text in [text.to_owned(), text.replace('\n', "\r\n"), format!("Look:\n```\n{text}\n```\nWhat now?")] {
        assert_eq!(read_pasted(&text).as_ref(), Ok(expected), "{text}");
        assert_eq!(read(text.as_bytes()).as_ref(), Ok(expected), "{text}");
    }
}

fn in_emoji(section: &str) -> String {
    let cell = |cell| match cell {
        '0'..='8' => format!("{cell}\u{fe0f}\u{20e3}"),
        _ => "*@U?F#X".find(cell).map_or(cell, |at| ['💣', '💣', '⬜', '❓', '🚩', '❌', '💥'][at]).into(),
    };
    section.chars().map(cell).collect()
}

#[test]
fn a_list_with_mines_is_a_board() {
    for list in [
        "[[1, -1, 2, 1], [1, 2, -1, 1]]",
        "[[1.0, -1.0, 2., 1.], [\"1\", \"2\", '-1', '1']]",
        "board = [\n  [0,-1,0,0,],\n  [0,0,-1,0],\n]",
        "[[ 1 -1  2  1]\n [ 1  2 \u{2212}1  1]]",
    ] {
        check(list, &board());
    }
}

#[test]
fn a_bad_list_names_its_fault() {
    refused(b"[[-1, 1],\n [1, 1]", Truncated, "the list is cut short");
    refused(b"[[-1, 1],\n [1]]", TextBoard, "line 2: this row has 1 cells, but the first has 2");
    refused(b"[[-1, 1],\n [1, 9]]", Corrupt, "line 2: \"9\" is not a cell");
    refused(b"[[-1, 1.5]]", Corrupt, "line 1: \"1.5\" is not a cell");
    refused(b"[[null, -1]]", Corrupt, "line 1: \"null\" is not a cell");
    refused(b"[[-1, [1]]]", Corrupt, "line 1: ");
    refused(b"[[-1, 10]]", Corrupt, "both");
    refused(b"[[0, 1], [1, 0]]", Corrupt, "neither");
    refused(b"[[-1, 1]]\n[[1, -1]]", Corrupt, "line 1: a second list");
    refused(format!("[[-1{}]]", ",0".repeat(1000)).as_bytes(), TextBoard, "at most 1000");
    refused(format!("[[-1]{}]", ",[0]".repeat(1000)).as_bytes(), TextBoard, "at most 1000");
}

#[test]
fn a_board_text_is_its_board_or_else_its_position() {
    let position = Content::Position("4x2/2\nF.2.\n1..F".parse().unwrap());
    for render in [str::to_owned, in_emoji] {
        check(&format!("{HEADER}{}{}", render(REAL), render(VIEW)), &board());
        check(&format!("{HEADER}{}# A comment", render(REAL)), &board());
        check(&format!("{HEADER}{}", render(VIEW)), &position);
    }
}

#[test]
fn a_bad_board_text_names_its_fault() {
    let whole = format!("{HEADER}{REAL}");
    for (old, new, kind, cause) in [
        ("v0.1", "v1.0", Newer, "version 1.0"),
        ("rows: 2\n", "", Corrupt, "no rows line"),
        ("rows: 2", "rows: 1001", Corrupt, "line 5: rows must be a whole number from 1 to 1000"),
        ("12*1", "12*1\n0111", Corrupt, "line 12: there are more than 2 rows"),
        ("rows: 2", "rows: 3", Truncated, "cut short in its rows"),
        ("mines: 2", "mines: 3", Corrupt, "states 3 mines but holds 2"),
        ("12*1", "12*", Corrupt, "line 11: this row has 3 cells"),
        ("12*1", "12U1", Corrupt, "line 11: 'U' is not a cell"),
        (REAL, "", Truncated, "cut short"),
        (REAL, &format!("{REAL}{whole}"), Corrupt, "line 13: a second"),
    ] {
        refused(whole.replace(old, new).as_bytes(), kind, cause);
    }
}
