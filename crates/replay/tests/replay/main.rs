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

use minesweeper_replay::{Content, ReadErrorKind, Replay, read};

#[track_caller]
fn replay(bytes: &[u8]) -> Replay {
    match read(bytes) {
        Ok(Content::Replay(replay)) => replay,
        other => panic!("expected a replay, got {other:?}"),
    }
}

#[track_caller]
fn refused(bytes: &[u8], kind: ReadErrorKind, cause: &str) {
    let error = read(bytes).expect_err("it should be refused");
    assert_eq!(error.kind(), kind, "{error}");
    assert!(error.to_string().contains(cause), "{error:?} should mention {cause:?}");
}
