//! RAWVF as today's web games write it.

use crate::{converted, replay};
use minesweeper_core::{Mode, Outcome};
use minesweeper_replay::{Content, Format, write};
use std::time::{Duration, UNIX_EPOCH};

/// A file with no Mines line and 50 pixels to a cell. Each click is its seconds, button, column and row.
fn file(header: &str, clicks: &[(&str, char, u16, u16)]) -> Vec<u8> {
    let mut text =
        format!("Width: 4\nHeight: 3\nSquareSize: 50\n{header}\nBoard:\n*000\n0000\n000*\nEvents:\n");
    for (seconds, button, column, row) in clicks {
        let (x, y) = (column * 50 + 49, row * 50 + 49);
        text += &format!("{seconds} {button}c ({x} {y})\n{seconds} {button}r ({x} {y})\n");
    }
    text.into_bytes()
}

const PLAIN_WIN: &[(&str, char, u16, u16)] = &[("0", 'l', 3, 0), ("2", 'l', 0, 2)];

#[test]
fn the_board_gives_the_mine_count() {
    let game = replay(&file("Status: won", PLAIN_WIN));
    assert_eq!((game.outcome(), game.record.layout.level().mines()), (Outcome::Won, 2));
}

#[test]
fn the_left_button_chords_where_the_header_says_so() {
    let slow = [("0", 'l', 1, 1), ("0.7", 'r', 0, 0), ("2", 'l', 1, 1)];
    // Our own gestures take this for a double click, which opens a cell and does no more.
    let quick = [("0", 'l', 1, 0), ("0.7", 'r', 0, 0), ("1.9", 'l', 1, 1), ("2", 'l', 1, 1)];
    for (clicks, lefts) in [(&slow[..], 1), (&quick, 2)] {
        for marks in ["Off", "On"] {
            let game = replay(&file(&format!("Mines: 2\nMarks: {marks}\nSuperClick: On"), clicks));
            let converted = converted(&game, Format::Evf);
            for game in [game, converted] {
                let counted = game.tally().clicks;
                assert_eq!((game.outcome(), game.record.time), (Outcome::Won, Duration::from_secs(2)));
                assert_eq!([counted.left, counted.right, counted.double], [lefts, 1, 1]);
            }
        }
        assert_eq!(replay(&file("Mines: 2\nSuperClick: Off", clicks)).outcome(), Outcome::Abandoned);
    }
}

#[test]
fn only_a_classic_game_has_the_rankings_rules() {
    for (name, mode, evf_mode) in [
        ("Classic", Mode::Tournament, 0),
        ("density", Mode::Tournament, 3),
        ("No Guess", Mode::NoGuess, 5),
        ("no-guess", Mode::NoGuess, 5),
        ("Classic NG", Mode::NoGuess, 5),
        ("UPK", Mode::Classic, 1),
        ("Cheat (hinted)", Mode::Classic, 2),
        ("Eff Boards", Mode::Classic, u16::MAX),
        ("Something new", Mode::Classic, u16::MAX),
    ] {
        let game = replay(&file(&format!("Mines: 2\nMode: {name}"), PLAIN_WIN));
        let written = write(&Content::Replay(game.clone()), Format::Rawvf).unwrap();
        for game in [game, replay(&written)] {
            assert_eq!((game.record.mode, game.evf_mode), (mode, Some(evf_mode)), "{name}");
        }
        // Other readers know nothing of our own line.
        let for_others = String::from_utf8(written).unwrap().replace("EvfMode", "Other");
        assert_eq!(replay(for_others.as_bytes()).record.mode, mode, "{name}");
    }
}

#[test]
fn a_date_may_have_a_zone_or_count_milliseconds() {
    let noon = UNIX_EPOCH + Duration::from_secs(1_800_014_400);
    for (date, expected) in [
        ("2027-01-15T20:00:00+08:00", Some(noon)),
        ("2027-01-15T06:30:00.000-0530", Some(noon)),
        ("2027-01-15 13:00:00 +01", Some(noon)),
        ("2027-01-15T12:00:00Z", Some(noon)),
        ("2027-01-15 12:00:00 UTC", Some(noon)),
        ("2027-01-15 14:00:00 GMT+0200", Some(noon)),
        ("1800014400000", Some(noon)),
        ("2027-01-15 12:00:00 CST", None),
    ] {
        assert_eq!(
            replay(&file(&format!("Mines: 2\nTimestamp: {date}"), PLAIN_WIN)).started,
            expected,
            "{date}"
        );
    }
}

#[test]
fn every_click_is_on_its_cell_for_a_reader_that_assumes_16_pixels() {
    let game = replay(&file("Mines: 2", PLAIN_WIN));
    let written = String::from_utf8(write(&Content::Replay(game), Format::Rawvf).unwrap()).unwrap();
    assert!(written.ends_with("2.000 lr 1 3 (15 47)\n"), "{written}");
    assert_eq!(replay(written.replace("SquareSize", "Ignored").as_bytes()).outcome(), Outcome::Won);
}
