//! Boards as text.

use crate::player::layout;
use minesweeper_core::*;

const CLEAN: &str = "S.*\n*..\n";

fn error(text: &str) -> String {
    text.parse::<Layout>().unwrap_err().to_string()
}

#[test]
fn a_board_is_rows_of_cells_and_prints_as_it_reads() {
    let board = layout(CLEAN);
    assert_eq!((board.size(), board.start()), (Size::new(3, 2), Some(Pos::new(0, 0))));
    assert_eq!(board.mines().collect::<Vec<_>>(), [Pos::new(2, 0), Pos::new(0, 1)]);
    assert_eq!(board.to_string(), CLEAN);
}

#[test]
fn the_ways_that_people_save_it_read_the_same() {
    for text in [
        "s.x\nX..",
        "S . *\n*\t.\t. ",
        "S.*\r\n*..\r\n",
        "S.*\r*..\r",
        "S.*\r\r\n*..\r\r\n",
        "\u{feff}S.*\n*..\n\u{1a}",
        "\n \n# My board\nS.* # top row\n# bottom row\n*..\n\n\n# The end",
        "S\u{a0}.\u{3000}*\n*..",
    ] {
        assert_eq!(text.parse(), Ok(layout(CLEAN)), "{text:?}");
    }
}

#[test]
fn a_board_may_be_tiny_crowded_or_empty_of_mines() {
    for text in [".*\n", ".\n*\n", "**\n*.\n", "..\n"] {
        assert_eq!(layout(text).to_string(), text);
    }
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    for (text, start) in [
        ("# Title\n..\n.o", "line 3: 'o' is not a cell"),
        ("..\r\n...", "line 2: this row has 3 cells, but the first has 2"),
        ("S.\r.S", "line 2: a second start cell"),
        ("..\n\n..", "line 3: more rows after a blank line"),
        (&".".repeat(1001), "line 1: a board has at most 1000"),
        (&".\n".repeat(1001), "line 1001: a board has at most 1000"),
        ("# Nothing\n", "there is no board"),
        (".", "a board has at least 2 cells"),
        ("**", "the board has no safe cell"),
    ] {
        assert!(error(text).starts_with(start), "{}", error(text));
    }
}

#[test]
fn mines_and_the_start_cell_are_checked() {
    let size = Size::new(2, 1);
    let mine = Pos::new(1, 0);
    let outside = Pos::new(0, 1);
    assert_eq!(Layout::new(size, [outside]), Err(LayoutError::Outside(outside)));
    assert_eq!(Layout::new(size, [mine, mine]), Err(LayoutError::Repeated(mine)));
    assert_eq!(Layout::new(Size::new(1001, 1), []), Err(LayoutError::Size));
    assert_eq!(layout(".*").starting_at(mine), Err(LayoutError::StartOnMine(mine)));
    assert_eq!(layout(".*").starting_at(outside), Err(LayoutError::Outside(outside)));
}

#[test]
fn utf8_decodes_as_it_is_and_utf16_only_with_a_mark() {
    let text = "# 扫雷 💣\n.*";
    let marked = format!("\u{feff}{text}");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16 = |text: &str| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        for bytes in [text.as_bytes(), marked.as_bytes(), &utf16(&marked)] {
            assert_eq!(decode_text(bytes), (text.into(), None));
        }
        assert_eq!(decode_text(&utf16(text)).1, Some(NotText::UnmarkedUtf16));
    }
}

#[test]
fn bytes_that_are_not_text_name_their_line() {
    for bytes in [&b"..\n.\xFF"[..], b"..\n\xE6\x89", b"\xFF\xFE.\0\n\0.", b"\xFE\xFF\0\n\xD8\0\0."] {
        assert_eq!(decode_text(bytes).1, Some(NotText::Malformed { line: 2 }), "{bytes:?}");
    }
}
