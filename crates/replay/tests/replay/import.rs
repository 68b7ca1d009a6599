//! Reading other programs' replays.

use crate::fixtures::*;
use crate::{converted, refused, replay, result};
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use minesweeper_core::{Cell, Input, Mode, Outcome, Point, Pos, Provenance};
use minesweeper_replay::{Content, Format, ReadErrorKind::*, write};
use std::time::{Duration, UNIX_EPOCH};

/// The winning game, with its flag or its chord made another way.
fn win_with(flag: &[Event], chord: &[Event]) -> Fixture {
    Fixture::new(&[&WIN[..2], flag, chord].concat(), true)
}

#[test]
fn every_format_gives_the_same_win() {
    for (format, bytes) in Fixture::win().in_every_format() {
        let replay = replay(&bytes);
        assert_eq!(replay.record.layout.to_string(), BOARD, "{format}");
        assert_eq!(result(&bytes), (Outcome::Won, 1500), "{format}");
        assert_eq!((replay.player.as_str(), replay.mines_moved), ("Ada", false), "{format}");
        assert_eq!(replay.record.provenance, Provenance::Watched, "{format}");
        let has_zone = !format.starts_with("avf") && !format.starts_with("mvf");
        let started =
            if has_zone { UNIX_EPOCH + Duration::from_secs(STARTED.into()) } else { started_here() };
        assert_eq!(replay.started, Some(started), "{format}");
    }
}

#[test]
fn an_old_evf_may_spell_its_date_in_several_ways() {
    let started = UNIX_EPOCH + Duration::from_secs(STARTED.into());
    for (date, expected) in [
        ("1580551200", Some(started)),
        ("1580551200000007", Some(started + Duration::from_micros(7))),
        ("1.2.2020.10:00:00:5503", Some(started_here())),
        ("2020-02-01T10:00:00", Some(started_here())),
        ("2020-02-01 10:00:00", Some(started_here())),
        ("0", None),
        ("", None),
        ("yesterday", None),
    ] {
        let fixture = Fixture { date: date.into(), ..Fixture::win() };
        for version in 0..=3 {
            assert_eq!(replay(&fixture.evf(version)).started, expected, "{date:?} in version {version}");
        }
    }
}

#[test]
fn every_format_gives_the_same_loss() {
    for (format, bytes) in Fixture::new(&LOSS, false).in_every_format() {
        assert_eq!(result(&bytes), (Outcome::Lost, 920), "{format}");
    }
}

#[test]
fn the_middle_button_chords() {
    let fixture = win_with(&WIN[3..5], &[(1500, MIDDLE_DOWN, 2, 1), (1580, MIDDLE_UP, 2, 1)]);
    for (format, bytes) in fixture.in_every_format() {
        assert_eq!(result(&bytes), (Outcome::Won, 1500), "{format}");
    }
}

#[test]
fn a_double_click_does_not_chord_in_an_imported_game() {
    let clicks = [(900, LEFT_DOWN, 2, 1), (910, LEFT_UP, 2, 1), (920, LEFT_DOWN, 2, 1), (930, LEFT_UP, 2, 1)];
    for (_, bytes) in win_with(&WIN[3..5], &clicks).in_every_format() {
        refused(&bytes, Unfaithful, "unfinished");
    }
}

#[test]
fn shift_click_chords_in_an_avf() {
    let fixture = win_with(&WIN[3..5], &[(1500, 11, 2, 1), (1580, LEFT_UP, 2, 1)]);
    assert_eq!(result(&fixture.avf()), (Outcome::Won, 1500));
}

#[test]
fn evf_codes_for_both_buttons_and_for_a_change_of_state() {
    let chords: [&[Event]; 5] = [
        &[(1500, LEFT_DOWN, 2, 1), (1510, 9, 2, 1), (1580, RIGHT_UP, 2, 1)],
        &[(1500, RIGHT_DOWN, 2, 1), (1510, 9, 2, 1), (1580, LEFT_UP, 2, 1)],
        &[(1500, 9, 3, 1), (1580, LEFT_UP, 2, 1)],
        &[(1500, 10, 2, 1), (1510, 11, 2, 1), (1580, 10, 2, 1)],
        &[(1500, 12, 2, 1), (1580, 12, 2, 1)],
    ];
    for chord in chords {
        assert_eq!(result(&win_with(&WIN[3..5], chord).evf(3)), (Outcome::Won, 1500), "{chord:?}");
    }
}

#[test]
fn flags_from_before_the_recording_stand() {
    let unflagged = win_with(&[], &WIN[5..]);
    refused(&unflagged.rmv(2), Unfaithful, "unfinished");
    assert_eq!(result(&unflagged.rmv_with_flags(2, &[0, 1, 3, 0])), (Outcome::Won, 1500));
    let flagged = Fixture::new(&[&[(0, 8, 3, 0)], &unflagged.events[..]].concat(), true);
    assert_eq!(result(&flagged.evf(4)), (Outcome::Won, 1500));
}

#[test]
fn question_marks_are_used_where_the_file_says_so() {
    let twice = [(100, RIGHT_DOWN, 3, 2), (100, RIGHT_UP, 3, 2)].repeat(2);
    let fixture = Fixture::new(&[&LOSS[..2], &twice, &LOSS[2..]].concat(), false);
    for (question_marks, cell) in [(true, Cell::Question), (false, Cell::Covered)] {
        let fixture = Fixture { question_marks, ..fixture.clone() };
        // Before version 3, evf has no such setting.
        for (format, bytes) in fixture.in_every_format().into_iter().skip(3) {
            let game = replay(&bytes).record.play_through(|_, _, _| {});
            assert_eq!(game.cell(Pos::new(3, 2)), cell, "{format}");
        }
    }
}

#[test]
fn an_evf_whose_marks_bit_means_off_still_plays() {
    let thrice = [(700, RIGHT_DOWN, 3, 0), (700, RIGHT_UP, 3, 0)].repeat(3);
    let fixture = Fixture { question_marks: true, ..win_with(&thrice, &WIN[5..]) };
    assert_eq!(result(&fixture.evf(4)), (Outcome::Won, 1500));
}

#[test]
fn records_that_are_not_mouse_events_are_passed_over() {
    let cell_state_and_metrics =
        [&[111, 0, 1, 1, 82, 0, 200, 0, 0x27, 0x10][..], &[9; 8], &[201, 0, 0x27, 0x10], b"text\0"].concat();
    let with = |extra: &[u8]| Fixture { extra: extra.to_vec(), ..Fixture::win() };
    assert_eq!(result(&with(&cell_state_and_metrics).evf(4)), (Outcome::Won, 1500));
    assert_eq!(result(&with(&[0, 9, 9, 9, 9]).rmv(1)), (Outcome::Won, 1500));
    refused(&with(&[60, 0]).evf(4), Corrupt, "60 is not the code");
    refused(&with(&[60]).rmv(2), Corrupt, "60 is not the code");
}

#[test]
fn a_converted_evf_has_two_more_strings_before_the_name() {
    let mut bytes = Fixture { player: b"converter\0gbk\0Ada".to_vec(), ..Fixture::win() }.evf(4);
    bytes[1] |= 0x08;
    assert_eq!(replay(&bytes).player, "Ada");
}

#[test]
fn a_short_rmv_move_is_relative_and_signed() {
    let fixture = Fixture { extra: vec![28, 30, 0x6D], ..Fixture::win() };
    let step = replay(&fixture.rmv(2)).record.steps[2];
    // The middle of pixel 6,-3, where a cell has 24.
    assert_eq!((step.time_ms, step.input), (30, Input::Hover(Point { x: 69, y: -27 })));
}

#[test]
fn a_clock_that_runs_backwards_stands_still_instead() {
    let mut fixture = Fixture::win();
    fixture.events[4].0 = 10;
    assert!(replay(&fixture.evf(3)).record.steps.is_sorted_by_key(|step| step.time_ms));
}

#[test]
fn the_clock_starts_at_the_first_release_even_if_its_press_is_dated_later() {
    let fixture = Fixture::new(&[&[(90, LEFT_DOWN, 0, 0)], &WIN[1..]].concat(), true);
    let text = "Width: 3\nHeight: 1\nMines: 1\n0*0\n0.01 lc (8 8)\n0 lr (8 8)\n1.4 lc (40 8)\n1.5 lr (40 8)";
    for bytes in [fixture.avf(), fixture.evf(3), text.into()] {
        assert_eq!(result(&bytes), (Outcome::Won, 1500));
    }
}

#[test]
fn events_that_miss_the_recorded_result_are_refused() {
    let goes_on = [&LOSS[..], &WIN[5..]].concat();
    for (fixture, cause) in [
        (Fixture::new(&LOSS, true), "lose a game that is recorded as won"),
        (Fixture::new(&WIN, false), "win a game that is not recorded as won"),
        (Fixture::new(&WIN[..5], true), "unfinished"),
        (Fixture::new(&WIN[..1], true), "open no cell"),
        (Fixture::new(&goes_on, false), "open a mine before the game's end"),
    ] {
        refused(&fixture.evf(4), Unfaithful, cause);
        refused(&fixture.rmv(1), Unfaithful, cause);
    }
}

#[test]
fn an_unfinished_evf_keeps_its_time() {
    assert_eq!(result(&Fixture::new(&WIN[..5], false).evf(4)), (Outcome::Abandoned, 9999));
}

#[test]
fn a_mode_where_mines_move_is_noted_and_survives_conversion() {
    for (mode, mines_moved, dealt) in [
        (5, false, Mode::NoGuess),
        (7, true, Mode::NoLuck),
        (10, true, Mode::Classic),
        (11, false, Mode::Classic),
    ] {
        let read = replay(&Fixture { mode, ..Fixture::win() }.rmv(2));
        let converted = converted(&read, Format::Evf);
        for replay in [read, converted] {
            assert_eq!((replay.mines_moved, replay.record.mode), (mines_moved, dealt), "mode {mode}");
        }
    }
    refused(&Fixture { mode: 10, ..Fixture::new(&WIN[..5], false) }.evf(4), Unfaithful, "unfinished");
}

#[test]
fn a_game_that_was_left_survives_conversion_in_every_mode() {
    const LEFT_AT_TWO_SECONDS: [u8; 4] = [17, 0, 0x07, 0xD0];
    for mode in 0..=20 {
        let left =
            replay(&Fixture { mode, extra: LEFT_AT_TWO_SECONDS.into(), ..Fixture::new(&WIN, false) }.rmv(2));
        let converted = write(&Content::Replay(left), Format::Evf).unwrap();
        assert_eq!(result(&converted), (Outcome::Abandoned, 2000), "mode {mode}");
    }
}

#[test]
fn names_in_legacy_code_pages_are_shown_properly() {
    let names = [
        (UTF_8, "李四 🙂"),
        (GBK, "王嘉宁"),
        (GBK, "张三 G123"),
        (GBK, "扫雷高手"),
        (GBK, "王鑫"),
        (BIG5, "踩地雷的玩家"),
        (SHIFT_JIS, "マインスイーパ"),
        (WINDOWS_1251, "Олег"),
        (WINDOWS_1251, "Дмитрий Петров"),
        (WINDOWS_1251, "анна смирнова"),
        (EUC_KR, "이영희"),
        (WINDOWS_1252, "Jürgen Müller"),
        (WINDOWS_1250, "Paweł Wiśniewski"),
    ];
    for (encoding, name) in names {
        let fixture = Fixture { player: encoding.encode(name).0.into_owned(), ..Fixture::win() };
        for bytes in [fixture.avf(), fixture.rmv(1), fixture.evf(3)] {
            assert_eq!(replay(&bytes).player, name, "{}", encoding.name());
        }
    }
}

#[test]
fn converting_keeps_the_name_and_the_date() {
    let fixture = Fixture { player: GBK.encode("王嘉宁").0.into_owned(), ..Fixture::win() };
    for (format, bytes) in fixture.in_every_format() {
        let original = replay(&bytes);
        let converted = converted(&original, Format::Evf);
        assert_eq!((converted.player.as_str(), converted.started), ("王嘉宁", original.started), "{format}");
    }
}

#[test]
fn a_name_is_one_line_of_bounded_length() {
    let named = |name: &str| replay(&Fixture { player: name.into(), ..Fixture::win() }.evf(4)).player;
    assert_eq!(named(" A\x1b[2J\nda "), "A[2Jda");
    assert_eq!(named("A\u{202e}d\u{2067}a\u{2028}"), "Ada");
    assert_eq!(named(&"雷".repeat(10_000)), "雷".repeat(255));
}
