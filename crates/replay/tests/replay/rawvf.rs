//! Replays as text, read and written.

use crate::export::history;
use crate::games::{Player, click, game};
use crate::{converted, damage::survives_alteration, refused, replay, result};
use minesweeper_core::{Button, Cell, Input, Layout, Mode, Outcome, Point, Pos, Record, Step};
use minesweeper_replay::{Content, Format, ReadErrorKind::*, Replay, WriteError, write};
use std::time::{Duration, UNIX_EPOCH};

/// Opens a corner, flags a mine and chords, which wins after 1.5 s.
const WIN: &str = "\
RawVF_Version: Rev6
Player: 扫雷高手: the 2nd
Timestamp: 1580551200
Width: 4
Height: 3
Mines: 2
Board:
000*
0000
*000
Events:
-0.080 lc 1 1 (8 8)
0.000 lr 1 1 (8 8)
0.620 rc 4 1 (56 8)
0.670 rr 4 1 (56 8)
1.420 mc 3 2 (40 24)
1.500 mr 3 2 (40 24)
";

fn with(old: &str, new: &str) -> Vec<u8> {
    assert!(WIN.contains(old), "{old:?}");
    WIN.replace(old, new).into_bytes()
}

fn rawvf(replay: Replay) -> Result<Vec<u8>, WriteError> {
    write(&Content::Replay(replay), Format::Rawvf)
}

#[test]
fn a_file_gives_its_board_game_name_and_date() {
    let replay = replay(WIN.as_bytes());
    assert_eq!(replay.record.layout.to_string(), "...*\n....\n*...\n");
    assert_eq!(result(WIN.as_bytes()), (Outcome::Won, 1500));
    assert_eq!(replay.player, "扫雷高手: the 2nd");
    assert_eq!(replay.started, Some(UNIX_EPOCH + Duration::from_secs(1_580_551_200)));
}

#[test]
fn it_reads_the_same_however_it_was_saved_or_typed() {
    let clean = replay(WIN.as_bytes());
    for file in [
        with("\n", "\r\r\n"),
        with("\n", "\r"),
        with("\n", " \n\n\t"),
        with(" (", "\t( "),
        with("RawVF_Version: Rev6\n", "\u{feff}"),
        with("RawVF", "My best game\n-----\nrawvf"),
        with("Width: 4", "WIDTH :4\nSkin: 3.1\nLevel: Expert"),
        with("Board:\n", ""),
        with("Events:\n", "0.000 start\n"),
        with("000*", "0 0 0 *"),
        with("1.500 mr 3 2 (40 24)\n", "1,5009 MR (40 24) (m)\nnumber1 3 3\n1.5 Solved 3BV: 2 of 2\nWon"),
        with("1.420 mc 3 2 (40 24)\n1.500 mr", "1.42 sc (40 24)\n1.5 lr"),
        encoding_rs::GBK.encode(WIN).0.into_owned(),
        format!("\u{feff}{WIN}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("\u{feff}{WIN}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        let mut other = replay(&file);
        other.record.id = clean.record.id;
        assert_eq!(other, clean, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn pixels_follow_the_square_size_and_may_be_off_the_board() {
    let file = with("Board:", "SquareSize: 8\nBoard:");
    assert_eq!(result(&file), (Outcome::Abandoned, 1500));
    let opened = replay(&file).record.play_through(|_, _, _| {});
    assert_eq!(opened.cell(Pos::new(1, 1)), Cell::Open(1));
    refused(&with("(8 8)", "(-1 8)"), Unfaithful, "open no cell");
}

#[test]
fn question_marks_start_as_the_header_says_and_can_be_switched() {
    for (header, switch, cell) in [
        ("", "", Cell::Covered),
        ("Marks: on\n", "", Cell::Question),
        ("QuestionMarks: On\n", "", Cell::Question),
        ("Marks: Off\n", "0.6 mt (0 0)\n", Cell::Question),
        ("Marks: On\n", "0.6 mt\n", Cell::Covered),
    ] {
        let file =
            format!("{header}{}", WIN.replace("1.420", &format!("{switch}1 rc (56 8)\n1 rr (56 8)\n1.420")));
        let game = replay(file.as_bytes()).record.play_through(|_, _, _| {});
        assert_eq!(game.cell(Pos::new(3, 0)), cell, "{header}{switch}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (old, new, cause) in [
        ("Width: 4", "Width: four", "line 4: Width must be a whole number from 1 to 1000"),
        ("Height: 3", "Height: 1001", "line 5: Height must be"),
        ("Height: 3\n", "", "no Height line"),
        ("Height: 3", "Height: 2", "line 10: the board has more rows"),
        ("Height: 3", "Height: 4", "line 11: the board has 3 rows"),
        ("Mines: 2", "Mines: 3", "states 3 mines but holds 2"),
        ("Mines: 2", "Mines: 2\nSquareSize: 0", "line 7: SquareSize must be"),
        ("\n0000", "\n00o0", "line 9: 'o' is not a cell"),
        ("\n0000", "\n000", "line 9: this row has 3 cells"),
        ("Board:\n000*\n0000\n*000\n", "", "line 7: no board"),
        ("0.620", "0.6.2", "line 14: expected seconds"),
        ("0.620", "9999999", "line 14: a game lasts"),
        ("rr 4 1 (56 8)", "rr 4 1", "line 15: expected pixels"),
        ("1.420", "Board:\n1.420", "line 16: a second game"),
    ] {
        refused(&with(old, new), Corrupt, cause);
    }
    refused(&with("Board:", "Mode: cheat\nBoard:"), Foreign, "Cheat");
    refused(&with("Board:", "Level: Marathon\nBoard:"), Foreign, "Marathon");
}

#[test]
fn a_cut_file_is_refused_where_the_cut_shows() {
    let before = |text| &WIN[..WIN.find(text).unwrap()];
    refused(before("Board").as_bytes(), Truncated, "header");
    refused(before("*000").as_bytes(), Truncated, "board");
    refused(before("-0.080").as_bytes(), Truncated, "events");
    for field in ["Status: Won", "Status: Lost", "Time: 1.50"] {
        refused(format!("{field}\n{}", before("1.420")).as_bytes(), Unfaithful, "unfinished");
    }
    assert_eq!(result(before("1.420").as_bytes()), (Outcome::Abandoned, 670));
    assert!((0..1000).filter(|&seed| survives_alteration(WIN.as_bytes(), seed)).count() > 50);
}

#[test]
fn any_game_comes_back_as_it_does_from_evf() {
    for seed in 0..60 {
        let ours = Replay::new(Record { mode: Mode::NoGuess, ..game(seed) }, "李四");
        let theirs = replay(&rawvf(ours.clone()).unwrap());
        let through_evf = converted(&ours, Format::Evf);
        assert!(history(&theirs.record) == history(&ours.record), "seed {seed}");
        assert_eq!((theirs.record.time, theirs.record.mode), (ours.record.time, through_evf.record.mode));
    }
}

#[test]
fn what_is_written_is_the_usual_form_and_a_name_stays_a_name() {
    let mut player = Player::on(".*.".parse().unwrap());
    player.send(&click(Button::Left, Pos::new(0, 0)));
    player.send(&click(Button::Left, Pos::new(2, 0)));
    let mut ours = Replay::new(player.record(), "A\r\nWidth: 9");
    ours.started = Some(UNIX_EPOCH + Duration::from_secs(1_580_551_200));
    let expected = concat!(
        "RawVF_Version: Rev6\nProgram: Minesweeper\nVersion: ",
        env!("CARGO_PKG_VERSION"),
        "\nPlayer: AWidth: 9\nLevel: Custom\nWidth: 3\nHeight: 1\nMines: 1\nMarks: Off\nSquareSize: 16\n",
        "Mode: UPK\nEvfMode: 1\nStatus: Won\nTime: 0.074\nBBBV: 2\nTimestamp: 1580551200\nBoard:\n0*0\nEvents:\n",
        "0.000 lc 1 1 (8 8)\n0.000 lr 1 1 (8 8)\n0.037 lc 3 1 (40 8)\n0.074 lr 3 1 (40 8)\n",
    );
    assert_eq!(String::from_utf8(rawvf(ours).unwrap()).unwrap(), expected);
}

#[test]
fn a_name_between_invisible_spaces_is_the_same_in_every_format() {
    let ours = Replay { player: "\u{200b} Ada\u{200b}\u{feff}".into(), ..replay(WIN.as_bytes()) };
    for format in [Format::Evf, Format::Rawvf] {
        assert_eq!(replay(&write(&Content::Replay(ours.clone()), format).unwrap()).player, "Ada");
    }
}

#[test]
fn the_widest_board_fits_but_a_file_past_the_limit_is_not_written() {
    let wide = Layout::deal("1000x4/3000".parse().unwrap(), Pos::new(999, 3), 1);
    let mut record = Player::on(wide.clone()).record();
    assert!(history(&replay(&rawvf(Replay::new(record.clone(), "")).unwrap()).record) == history(&record));

    let hover = Step { time_ms: 1_000_000, input: Input::Hover(Point::centre_of(Pos::new(999, 3))) };
    record.steps.extend(vec![hover; 310_000]);
    assert_eq!(rawvf(Replay::new(record, "")), Err(WriteError::Unrepresentable));
    assert_eq!(write(&Content::Board(wide), Format::Rawvf), Err(WriteError::NotAReplay));
}

#[test]
fn an_endless_header_or_over_a_million_events_are_refused() {
    refused(&with("Board:", &"Skin: 3\n".repeat(2000)), Corrupt, "line 1001: no board");
    refused(&with("0.620", &format!("{}0.620", "0 mt\n".repeat(1_000_000))), TooLarge, "1000000 events");
}
