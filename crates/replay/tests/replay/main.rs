//! Every format, read and written through the public API.

mod boards;
mod damage;
mod evfs;
mod export;
mod fixtures;
mod games;
mod import;
mod links;
mod metasweeper;
mod modes;
mod mvf;
mod peer;
mod positions;
mod rawvf;
mod real_files;
mod sharing;
mod web_games;

use minesweeper_core::Outcome;
use minesweeper_replay::{Content, Format, ReadErrorKind, Replay, read, write};

#[track_caller]
fn replay(bytes: &[u8]) -> Replay {
    match read(bytes) {
        Ok(Content::Replay(replay)) => replay,
        other => panic!("expected a replay, got {other:?}"),
    }
}

/// How a replay ends, and after how many milliseconds.
#[track_caller]
fn result(bytes: &[u8]) -> (Outcome, u128) {
    let replay = replay(bytes);
    (replay.outcome(), replay.record.time.as_millis())
}

/// A replay after it has been written and read again.
#[track_caller]
fn converted(original: &Replay, format: Format) -> Replay {
    replay(&write(&Content::Replay(original.clone()), format).unwrap())
}

#[track_caller]
fn refused(bytes: &[u8], kind: ReadErrorKind, cause: &str) {
    let error = read(bytes).expect_err("it should be refused");
    assert_eq!(error.kind(), kind, "{error}");
    assert!(error.to_string().contains(cause), "{error:?} should mention {cause:?}");
}
