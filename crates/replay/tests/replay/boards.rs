//! Text and mbf boards, and telling formats apart.

use crate::games::{layout, random};
use crate::refused;
use minesweeper_core::{Layout, Size};
use minesweeper_replay::{Content, Format, ReadErrorKind::*, SIZE_LIMIT, WriteError, read, write};

fn board(text: &str) -> Content {
    Content::Board(text.parse().unwrap())
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn any_board_comes_back_from_text_and_from_mbf() {
    for seed in 0..2000 {
        let layout = layout(&mut random(seed), if seed % 100 == 0 { 255 } else { 12 });
        let through = |format| read(&write(&Content::Board(layout.clone()), format).unwrap()).unwrap();
        assert_eq!(through(Format::Text).layout(), Some(&layout), "seed {seed}");
        let without_start = Layout::new(layout.size(), layout.mines()).unwrap();
        assert_eq!(through(Format::Mbf).layout(), Some(&without_start), "seed {seed}");
    }
}

#[test]
fn an_mbf_is_columns_first_and_in_any_order() {
    assert_eq!(read(&[3, 2, 0, 2, 0, 1, 2, 0]), Ok(board("..*\n*..")));
}

#[test]
fn a_damaged_mbf_names_its_fault() {
    refused(&[3, 2, 0, 2, 2, 0, 3, 1], Corrupt, "3,1 is off the board");
    refused(&[3, 2, 0, 2, 2, 0, 2, 0], Corrupt, "2,0 is listed twice");
    refused(&[9, 9, 0, 10, 2, 0, 0], Truncated, "cut short in its mines");
}

#[test]
fn an_mbf_holds_255_columns_and_rows() {
    for size in [Size::new(256, 1), Size::new(1, 256)] {
        let board = Content::Board(Layout::new(size, []).unwrap());
        assert_eq!(write(&board, Format::Mbf), Err(WriteError::TooLarge { most: 255 }));
    }
}

#[test]
fn a_text_board_reads_the_same_in_any_encoding() {
    for text in ["# 扫雷\r\nS . x\r\n* . .\r\n", "S.*\n*..", " S.*\n *.."] {
        let marked = format!("\u{feff}{text}");
        let mut files =
            vec![text.into(), marked.clone().into(), encoding_rs::GBK.encode(text).0.into_owned()];
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            files.push(utf16(&marked, order));
            refused(&utf16(text, order), UnmarkedUtf16, "UTF-16 text without a byte order mark");
        }
        for file in files {
            assert_eq!(read(&file), Ok(board("S.*\n*..")), "{file:?}");
        }
    }
}

#[test]
fn the_largest_board_in_its_roomiest_spelling_is_within_the_limit() {
    let text = format!("{}*\r\n", ".\t".repeat(999)).repeat(1000);
    let file = utf16(&format!("\u{feff}{text}"), u16::to_le_bytes);
    assert_eq!(read(&file).unwrap().layout().unwrap().size(), Size::new(1000, 1000));
}

#[test]
fn a_malformed_text_board_names_its_line() {
    refused(b"...\n..\n", TextBoard, "line 2: this row has 2 cells");
    refused(b"...\n.?*\n", TextBoard, "line 2: '?' is not a cell");
    refused(b"...\n.\0*\n", TextBoard, "line 2: '\\0' is not a cell");
    refused(b"...\n.\xE9*\n", TextBoard, "line 2: ");
    refused(b"My best board\n..*\n", TextBoard, "line 1: 'M' is not a cell");
    refused(b"# A long comment\n# and another\n..o.\n", TextBoard, "line 3: 'o' is not a cell");
    refused(b"00*0\n0000\n", TextBoard, "line 1: '0' is not a cell");
    refused(b"\xFF\xFE.\0*\0\n\0.", TextBoard, "line 2: this is not UTF-8 or UTF-16");
    refused(b" \n", TextBoard, "there is no board");
    refused(b"**\n", TextBoard, "no safe cell");
}

#[test]
fn other_files_are_foreign() {
    let starts: [&[u8]; 8] = [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10",
        b"\xFF\xD8\xFF\xE0\0\x10JFIF\0\x01\x01\0",
        b"PK\x03\x04\x14\0\0\0\x08\0",
        b"\x7FELF\x02\x01\x01\0",
        b"\x1F\x8B\x08\0\0\0\0\0\0\x03",
        b"\0\0\0\x20ftypM4A ",
        b"\0\0\x01\0\x07\0\x10\x10\0\0\x01\0\x20\0\x68\x04\0\0\x76\0\0\0\x14\x14\0\0\x01\0\x20\0\xB8\x06\0\0",
        b"",
    ];
    for start in starts {
        refused(&[start, &[0; 300]].concat(), Foreign, "not a board or a replay");
    }
}

#[test]
fn other_files_are_foreign_even_when_they_are_text() {
    let letter = "Dear reader,\n\nThank you.\n\n* * *\n\nYours, Ada\n";
    let files: [&[u8]; 11] = [
        b"RIFF",
        b"RIFF....WAVEfmt ",
        b"RIFF\x24\x08\0\0WAVEfmt \x10\0\0\0\x01\0\x02\0",
        letter.as_bytes(),
        &utf16(&format!("\u{feff}{letter}"), u16::to_le_bytes),
        b"\xFF\xFE\x90\x64\0\xD8\0\xD8\x31",
        b"x,y,time\n1,2,0.5\n3,4,1.5\n",
        b"1\n1\n1\n",
        b"***\n\n# Notes\nSome words\nand more\n",
        b"{\"mines\": 10}",
        b"%PDF-1.7\n%\xE2\xE3\xCF\xD3\n1 0 obj\n",
    ];
    for file in files {
        refused(file, Foreign, "not a board or a replay");
    }
}

#[test]
fn empty_and_oversized_files_are_refused() {
    refused(b"", Empty, "empty");
    refused(&vec![b'.'; SIZE_LIMIT as usize], TooLarge, "8 MiB");
}

#[test]
fn an_extension_names_a_format_in_any_case() {
    use Format::*;
    let formats = ["EVF", "RawVF", "mbf", "Txt", "avf", ""].map(Format::from_extension);
    assert_eq!(formats, [Some(Evf), Some(Rawvf), Some(Mbf), Some(Text), None, None]);
}

#[test]
fn a_hash_among_the_cells_is_not_taken_for_a_comment() {
    for (text, line) in [
        (".#.\n..#", 1),
        ("S..\n#.*\n..*", 2),
        ("..*\n# # #\n...", 2),
        ("...\n..#", 2),
        ("..#", 1),
        ("#.#\n.#.", 1),
    ] {
        let cause = format!("line {line}: '#' starts a comment; use '*' for a mine");
        refused(text.as_bytes(), TextBoard, &cause);
        assert_eq!(minesweeper_replay::read_pasted(text).unwrap_err().to_string(), cause);
    }
    for text in ["########\nS.*\n*..\n########", "#\nS.* #\n*.. # x marks", "# six\nS.*\n*.."] {
        assert_eq!(read(text.as_bytes()), Ok(board("S.*\n*..")), "{text}");
    }
}
