//! Minesweeper Clone's replays, in every version.

use crate::fixtures::*;
use crate::{damage::survives_alteration, refused, replay, result};
use minesweeper_core::{Outcome, Pos};
use minesweeper_replay::{Content, Format, ReadErrorKind::*, read, write};

const KEY: u16 = 60590;
/// What that key gives, worked out apart from the reader.
const DIGITS: &[u8] = b"145556660455388973621519816170837165327669755345";

/// The time, the left, right and middle buttons, and the pixel.
type Sample = (u64, [u64; 3], u64, u64);

fn samples(events: &[Event]) -> impl Iterator<Item = Sample> {
    events.iter().scan([0; 3], |held, &(time, code, x, y)| {
        if let Some(change) = usize::from(code).checked_sub(LEFT_DOWN.into()) {
            held[change / 2] = u64::from(change % 2 == 0);
        }
        Some((time.into(), *held, u64::from(x) * 16 + 15, u64::from(y) * 16))
    })
}

fn shuffled(plain: u64, length: usize) -> Vec<u8> {
    let order = (b'0'..=b'9').flat_map(|digit| (0..8 * length).filter(move |&at| DIGITS[at] == digit));
    let stored: u64 = order.enumerate().map(|(bit, at)| (plain >> bit & 1) << at).sum();
    stored.to_le_bytes()[..length].to_vec()
}

/// `year` is the banner's last digit, or 0 for the version that has no banner.
pub fn later(fixture: &Fixture, year: u8) -> Vec<u8> {
    let is_since_2006 = matches!(year, b'6' | b'7');
    let mut file = vec![0; 7];
    if year != 0 {
        file = [&b"\x11Minesweeper Clone\x092004-200"[..], &[year]].concat();
        file.resize(if is_since_2006 { 71 } else { 74 }, b'?');
    }
    file.extend([2, 1, 0x07, 0xE4, 10, 0, 0, 4, fixture.mode + 1]);
    file.extend(vec![9; if is_since_2006 { 3 } else { 13 }]);
    file.extend([fixture.question_marks.into(), 4, 3, 0, 2, 4, 1, 1, 3, fixture.player.len() as u8]);
    file.extend(fixture.player.iter().chain(&KEY.to_be_bytes()).chain(&[0, 0, fixture.events.len() as u8]));
    for (time, [left, right, middle], x, y) in samples(&fixture.events) {
        let buttons = right | middle << 1 | left << 2;
        file.extend(match is_since_2006 {
            true => shuffled(buttons | (y + 32) << 3 | (x + 32) << 14 | time << 25 | 1 << 47, 6),
            false => shuffled(
                buttons | y << 3 | x << 12 | (time % 1000 / 10) << 21 | (time / 1000) << 28 | 3 << 38,
                5,
            ),
        });
    }
    file.extend([7; 32]);
    file
}

/// A Beginner game that opens a number and then, 0.92 s later, a mine.
fn early(events: &[Event], trailer: &[u8]) -> Vec<u8> {
    let mut file = vec![8, 8, 0, 10, 1, 0, 3, 0];
    file.extend((0..8).flat_map(|x| [x, 7]).chain([0, 9]));
    for (time, [left, right, middle], x, y) in samples(events) {
        let fields = [time / 1000, time % 1000 / 10, left | middle << 1 | right << 2, 0, x, 0, y, 9];
        file.extend(fields.map(|field| field as u8));
    }
    // Bytes that are no sample, and then the game's time.
    file.extend([200; 11].iter().chain(&[0, 1, 0]).chain(trailer));
    file
}

fn trailers() -> [(Vec<u8>, &'static str); 3] {
    let name = format!("{:100}", "Ada").into_bytes();
    let digits = b"0123456789";
    [
        ([&name[..], &[0], &[b'z'; 20], &[0]].concat(), "Ada"),
        ([&name[..], digits].concat(), "Ada"),
        (digits.into(), ""),
    ]
}

#[test]
fn the_fixtures_shuffle_bits_as_a_real_file_does() {
    assert_eq!(shuffled(1 << 2 | 5 << 3 | 8 << 12 | 1 << 39, 5), [0x01, 0x02, 0x90, 0x02, 0x00]);
}

#[test]
fn every_early_trailer_is_found() {
    for (trailer, name) in trailers() {
        let replay = replay(&early(&LOSS, &trailer));
        assert_eq!((replay.outcome(), replay.record.time.as_millis()), (Outcome::Lost, 920));
        assert_eq!((replay.player.as_str(), replay.started), (name, None));
        assert!(replay.record.layout.is_mine(Pos::new(3, 0)));
    }
}

#[test]
fn a_button_that_an_early_file_leaves_down_is_released() {
    assert_eq!(result(&early(&LOSS[..3], b"0123456789")), (Outcome::Lost, 820));
}

#[test]
fn an_early_file_that_is_cut_or_altered_is_safe() {
    let bytes = early(&LOSS, &trailers()[0].0);
    for length in 33..bytes.len() {
        refused(&bytes[..length], Truncated, "cut short");
    }
    assert!(matches!(read(&bytes[..24]), Ok(Content::Board(_))), "the mines alone are an mbf");
    assert!((0..300).filter(|&seed| survives_alteration(&bytes, seed)).count() > 30);
}

#[test]
fn the_version_with_no_banner_is_known_by_its_header() {
    let replay = replay(&later(&Fixture::win(), 0));
    assert_eq!((replay.outcome(), replay.record.time.as_millis()), (Outcome::Won, 1500));
    assert_eq!(replay.started, Some(started_here()));
}

#[test]
fn a_board_that_was_known_stays_so_in_evf() {
    for (mode, year, evf_mode) in [(0, b'5', 0), (1, b'6', 3), (2, b'7', 1), (3, b'5', 2), (0, b'8', 1)] {
        let content = read(&later(&Fixture { mode, ..Fixture::win() }, year)).unwrap();
        assert_eq!(write(&content, Format::Evf).unwrap()[9], evf_mode);
    }
}

#[test]
fn a_day_of_zero_costs_only_the_date() {
    let mut bytes = later(&Fixture::win(), b'7');
    bytes[72] = 0;
    assert_eq!(replay(&bytes).started, None);
}

#[test]
fn an_unknown_version_or_mode_is_named() {
    refused(&later(&Fixture::win(), b'9'), Corrupt, "no known version");
    refused(&later(&Fixture { mode: 8, ..Fixture::win() }, b'5'), Corrupt, "9 is not the code of a mode");
}
