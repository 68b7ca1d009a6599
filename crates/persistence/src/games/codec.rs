//! A [`Record`] as bytes: a [`Head`], from version 2 an optional [`ImportedFrom`], from version 3 its [`Circumstances`], and the steps.
//!
//! The head and the steps are in postcard's wire format, where fields and modes are known by
//! their order. Changing that order makes a new version.

use super::codes::Coded;
use super::frame::{GAME, Refusal, frame, unframe};
use super::origin::ImportedFrom;
use super::steps::{Packed, Trail};
use minesweeper_core::{GameId, Input, Layout, Mode, Pos, Provenance, Record, Size, Step};
use minesweeper_replay::Replay;
use serde::{Deserialize, Serialize};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// Bounds the memory that decoding takes, since a step is far smaller on disk.
pub(super) const MOST_STEPS: usize = 4_000_000;

#[derive(Serialize, Deserialize)]
struct Head<'a> {
    id: u64,
    mode: u8,
    provenance: u8,
    size: (u16, u16),
    start: Option<(u16, u16)>,
    /// A bit for each cell in reading order, lowest bit first.
    mines: &'a [u8],
    ms_after_last_step: u32,
    steps: usize,
}

#[derive(Default, Serialize, Deserialize)]
struct Circumstances {
    pauses: u32,
    /// Since 1970. An imported game's is in its origin.
    started: Option<Duration>,
}

/// Reads the bytes of a `.game` file, which is a replay or a saved game. `None` if they are some other kind of file.
pub fn decode_game(bytes: &[u8]) -> Option<Result<Replay, Refusal>> {
    bytes.starts_with(GAME.signature).then(|| decode(bytes))
}

/// `None` if the game is beyond the limits that decoding keeps to.
pub(super) fn encode(record: &Record, started: Option<SystemTime>) -> Option<Vec<u8>> {
    encode_with(record, None, started.and_then(|started| started.duration_since(UNIX_EPOCH).ok()))
}

/// The same, with who played it and what else its file said.
pub(crate) fn encode_imported(replay: &Replay) -> Option<Vec<u8>> {
    encode_with(&replay.record, Some(ImportedFrom::of(replay)?), None)
}

fn encode_with(record: &Record, origin: Option<ImportedFrom>, started: Option<Duration>) -> Option<Vec<u8>> {
    if record.steps.len() > MOST_STEPS {
        return None;
    }
    let size = record.layout.size();
    let mut mines = vec![0u8; size.cells().div_ceil(8)];
    for index in record.layout.mines().map(|mine| size.index(mine)) {
        mines[index / 8] |= 1 << (index % 8);
    }
    let (steps, last_step_ms) = pack_steps(&record.steps, size);
    let head = Head {
        id: record.id.0,
        mode: record.mode.code(),
        provenance: record.provenance.code(),
        size: (size.width, size.height),
        start: record.layout.start().map(|start| (start.x, start.y)),
        mines: &mines,
        ms_after_last_step: u32::try_from(record.time.as_millis()).ok()?.saturating_sub(last_step_ms),
        steps: steps.len(),
    };
    frame(GAME, &(head, origin, Circumstances { pauses: record.pauses, started }), &steps)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Replay, Refusal> {
    let (version, body) = unframe(GAME, bytes)?;
    decode_body(version, body).ok_or(Refusal::Damaged)
}

/// The steps that can be stored, and the time of the last.
pub(super) fn pack_steps(steps: &[Step], size: Size) -> (Vec<Packed>, u32) {
    let mut trail = Trail::new();
    let possible = steps.iter().filter(|step| is_possible(step.input, size));
    let packed = possible.map(|&step| trail.pack(step)).collect();
    (packed, trail.time_ms)
}

/// `None` unless `bytes` are exactly `count` steps.
pub(super) fn unpack_steps(mut bytes: &[u8], count: usize, size: Size) -> Option<Vec<Step>> {
    // The count is only a claim, so the list grows with the steps that are really there.
    let mut steps = Vec::new();
    let mut trail = Trail::new();
    for _ in 0..count {
        let packed;
        (packed, bytes) = postcard::take_from_bytes(bytes).ok()?;
        steps.push(trail.unpack(packed).filter(|step| is_possible(step.input, size))?);
    }
    bytes.is_empty().then_some(steps)
}

fn decode_body(version: u8, body: &[u8]) -> Option<Replay> {
    let (head, rest) = postcard::take_from_bytes::<Head>(body).ok()?;
    let (origin, rest): (Option<ImportedFrom>, _) =
        if version == 1 { (None, rest) } else { postcard::take_from_bytes(rest).ok()? };
    let (circumstances, rest) =
        if version < 3 { (Circumstances::default(), rest) } else { postcard::take_from_bytes(rest).ok()? };
    let mode = Mode::from_code(head.mode)?;
    let layout = layout(&head).filter(|_| head.steps <= MOST_STEPS)?;
    let steps = unpack_steps(rest, head.steps, layout.size())?;
    let last_step_ms = steps.last().map_or(0, |step| step.time_ms);
    let record = Record {
        id: GameId(head.id),
        mode,
        pauses: circumstances.pauses,
        provenance: Provenance::from_code(head.provenance)?,
        layout,
        steps,
        time: Duration::from_millis(last_step_ms.checked_add(head.ms_after_last_step)?.into()),
    };
    Some(match origin {
        Some(origin) => origin.replay_of(record),
        None => {
            let mut replay = Replay::new(record, "");
            replay.started = circumstances.started.and_then(|started| UNIX_EPOCH.checked_add(started));
            replay
        }
    })
}

fn layout(head: &Head) -> Option<Layout> {
    let size = Size::new(head.size.0, head.size.1);
    if head.mines.len() != size.cells().div_ceil(8) {
        return None;
    }
    let mines = (0..size.cells()).filter(|index| head.mines[index / 8] & (1 << (index % 8)) != 0);
    let layout = Layout::new(size, mines.map(|index| size.pos(index))).ok()?;
    match head.start {
        Some((x, y)) => layout.starting_at(Pos::new(x, y)).ok(),
        None => Some(layout),
    }
}

/// The pointer may leave the board. A move off it does nothing, and is not stored.
pub(super) fn is_possible(input: Input, size: Size) -> bool {
    !matches!(input, Input::Play(played) if !size.contains(played.at))
}
