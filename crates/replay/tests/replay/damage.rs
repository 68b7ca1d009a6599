//! Files that are cut, altered, too long or too new.

use crate::fixtures::{Fixture, MOVE};
use crate::games::random;
use crate::{export::history, refused, replay};
use minesweeper_replay::{Content, Format, ReadErrorKind::*, read, write};
use rand::RngExt;

/// Shorter than this, a file has too little header to tell its format.
const RECOGNISABLE: usize = 14;

#[test]
fn a_replay_cut_anywhere_is_refused_as_cut_short() {
    for (format, bytes) in Fixture::win().in_every_format() {
        for length in 0..bytes.len() {
            let error = read(&bytes[..length]).expect_err(&format!("{format} cut to {length}"));
            let recognisable =
                if format.starts_with("mvf") { "_Minesweeper Clone".len() } else { RECOGNISABLE };
            assert!(length < recognisable || error.kind() == Truncated, "{format} cut to {length}: {error}");
        }
    }
}

#[test]
fn an_altered_replay_is_refused_in_one_line_or_plays_soundly() {
    for (format, bytes) in Fixture::win().in_every_format() {
        let accepted = (0..1000).filter(|&seed| survives_alteration(&bytes, seed)).count();
        assert!((50..950).contains(&accepted), "{format}: {accepted} were accepted");
    }
}

/// Alters a few bytes, checks what is made of them, and says whether they were read as a replay.
pub fn survives_alteration(bytes: &[u8], seed: u64) -> bool {
    let random = &mut random(seed);
    let mut bytes = bytes.to_vec();
    for _ in 0..random.random_range(1..4) {
        let at = random.random_range(0..bytes.len());
        match random.random_range(0..6) {
            0 => _ = bytes.remove(at),
            1 => bytes.insert(at, random.random()),
            2 => bytes[at] = 0,
            3 => bytes[at] = 255,
            _ => bytes[at] ^= 1 << random.random_range(0..8),
        }
    }
    match read(&bytes) {
        Ok(Content::Replay(altered)) => {
            let Ok(written) = write(&Content::Replay(altered.clone()), Format::Evf) else {
                return true;
            };
            assert!(history(&replay(&written).record) == history(&altered.record), "seed {seed}");
            true
        }
        Ok(Content::Board(_) | Content::Position(_) | Content::Uncounted(_)) => {
            panic!("seed {seed} turned a replay into a board")
        }
        Err(error) => {
            assert_eq!(error.to_string().lines().count(), 1, "seed {seed}: {error}");
            false
        }
    }
}

#[test]
fn a_later_version_is_called_newer() {
    let fixture = Fixture::win();
    refused(&fixture.evf(5), Newer, "evf version 5");
    refused(&fixture.rmv(3), Newer, "rmv version 3");
}

#[test]
fn a_header_that_contradicts_the_file_is_called_damaged() {
    let fixture = Fixture::win();
    let with = |mut bytes: Vec<u8>, at: usize, byte| {
        bytes[at] = byte;
        bytes
    };
    refused(&with(fixture.evf(4), 6, 3), Corrupt, "states 3 mines but holds 2");
    refused(&with(fixture.avf(), 11, 5), Corrupt, "4,0 is off the board");
    refused(&fixture.rmv_with_flags(2, &[255, 255]), Corrupt, "section is too short");
    refused(&with(fixture.rmv(2), 24, 255), Truncated, "events");
}

#[test]
fn a_replay_with_over_a_million_events_is_refused() {
    let fixture = Fixture { extra: [MOVE, 0, 0, 0, 0, 0].repeat(1_000_000), ..Fixture::win() };
    refused(&fixture.evf(4), TooLarge, "1000000 events");
}
