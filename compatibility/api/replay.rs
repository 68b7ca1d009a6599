// Written by `cargo xtask pin-api` from minesweeper_replay 1.1.0.

use minesweeper_replay::*;

fn takes_apart_content(value: Content) { match value {
    Content::Board(_0) => { let _: minesweeper_core::Layout = _0; }
    Content::Replay(_0) => { let _: Replay = _0; }
} }
fn calls_content_layout<'a>(a: &'a Content) -> &'a minesweeper_core::Layout { Content::layout(a) }
fn has_traits_of_content() where Content: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_replay(value: Replay) { match value {
    Replay { record, player, mines_moved, started, .. } => { let _: minesweeper_core::Record = record; let _: String = player; let _: bool = mines_moved; let _: Option<std::time::SystemTime> = started; }
} }
fn calls_replay_new(a: minesweeper_core::Record, b: &str) -> Replay { Replay::new(a, b) }
fn calls_replay_outcome(a: &Replay) -> minesweeper_core::Outcome { Replay::outcome(a) }
fn has_traits_of_replay() where Replay: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_read_error(value: ReadError) { match value {
    ReadError { .. } => { }
} }
fn calls_read_error_kind(a: &ReadError) -> ReadErrorKind { ReadError::kind(a) }
fn calls_read_error_board_error<'a>(a: &'a ReadError) -> Option<&'a minesweeper_core::BoardError> { ReadError::board_error(a) }
fn has_traits_of_read_error() where ReadError: Clone + Eq + From<minesweeper_core::BoardError> + From<minesweeper_core::LayoutError> + From<minesweeper_core::NotText> + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_read_error_kind(value: ReadErrorKind) { match value {
    ReadErrorKind::Empty => {}
    ReadErrorKind::TooLarge => {}
    ReadErrorKind::Foreign => {}
    ReadErrorKind::Truncated => {}
    ReadErrorKind::Corrupt => {}
    ReadErrorKind::Newer => {}
    ReadErrorKind::Unfaithful => {}
    ReadErrorKind::TextBoard => {}
} }
fn has_traits_of_read_error_kind() where ReadErrorKind: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_write_error(value: WriteError) { match value {
    WriteError::TooLarge { most } => { let _: u16 = most; }
    WriteError::NotAReplay => {}
    WriteError::Undone => {}
    WriteError::Unrepresentable => {}
} }
fn has_traits_of_write_error() where WriteError: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_format(value: Format) { match value {
    Format::Evf => {}
    Format::Mbf => {}
    Format::Text => {}
} }
fn calls_format_from_extension(a: &str) -> Option<Format> { Format::from_extension(a) }
fn has_traits_of_format() where Format: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

const _: u64 = SIZE_LIMIT;

fn calls_read(a: &[u8]) -> Result<Content, ReadError> { read(a) }

fn calls_write(a: &Content, b: Format) -> Result<Vec<u8>, WriteError> { write(a, b) }

fn calls_share(a: &minesweeper_core::Layout) -> String { share(a) }

fn calls_read_shared(a: &str) -> Result<minesweeper_core::Layout, ReadError> { read_shared(a) }
