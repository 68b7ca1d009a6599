//! A [`Record`] as bytes: a signature, a version, a [`Head`], the steps, and a CRC-32 of all that.
//!
//! The head and the steps are in postcard's wire format, where fields and variants are known by
//! their order. Changing that order, here or in the tables, makes a new version.

use super::steps::{Packed, Trail, code, from_code};
use minesweeper_core::{GameId, Input, Layout, Mode, Pos, Provenance, Record, Size, Step};
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub(super) const LIMIT: u64 = 32 << 20;
pub(super) const HEADER_BYTES: usize = GAME.len() + 1;

pub(super) const GAME: &[u8] = b"MSWG";
pub(super) const TAIL: &[u8] = b"MSWT";
const VERSION: u8 = 1;
/// Bounds the memory that decoding takes, since a step is far smaller on disk.
pub(super) const MOST_STEPS: usize = 4_000_000;
const MODES: [Mode; 2] = [Mode::Classic, Mode::NoGuess];
const PROVENANCES: [Provenance; 4] =
    [Provenance::Ranked, Provenance::Practice, Provenance::Assisted, Provenance::Watched];

pub(super) enum Refusal {
    Damaged,
    Newer,
}

/// The length and checksum of a file, by which a tail names the one that it continues.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Seal {
    pub(super) length: u64,
    checksum: u32,
}

impl Seal {
    pub(super) fn of(file: &[u8]) -> Self {
        let checksum = file.last_chunk().copied().map_or(0, u32::from_le_bytes);
        Self { length: file.len() as u64, checksum }
    }
}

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

/// `None` if the game is beyond the limits that decoding keeps to.
pub(super) fn encode(record: &Record) -> Option<Vec<u8>> {
    if record.steps.len() > MOST_STEPS {
        return None;
    }
    let size = record.layout.size();
    let mut mines = vec![0u8; size.cells().div_ceil(8)];
    for index in record.layout.mines().map(|mine| size.index(mine)) {
        mines[index / 8] |= 1 << (index % 8);
    }
    let (steps, last_step_ms) = pack_steps(&record.steps, size)?;
    let head = Head {
        id: record.id.0,
        mode: code(&MODES, record.mode)?,
        provenance: code(&PROVENANCES, record.provenance)?,
        size: (size.width, size.height),
        start: record.layout.start().map(|start| (start.x, start.y)),
        mines: &mines,
        ms_after_last_step: u32::try_from(record.time.as_millis()).ok()?.saturating_sub(last_step_ms),
        steps: steps.len(),
    };
    frame(GAME, &head, &steps)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Record, Refusal> {
    decode_body(unframe(GAME, bytes)?).ok_or(Refusal::Damaged)
}

pub(super) fn is_newer(bytes: &[u8]) -> bool {
    let version = [GAME, TAIL].into_iter().find_map(|signature| bytes.strip_prefix(signature)?.first());
    version.is_some_and(|&version| version > VERSION)
}

/// A whole file, unless it would be beyond the limit.
pub(super) fn frame(signature: &[u8], head: &impl Serialize, steps: &[Packed]) -> Option<Vec<u8>> {
    let mut bytes = postcard::to_extend(head, [signature, &[VERSION]].concat()).ok()?;
    for step in steps {
        bytes = postcard::to_extend(step, bytes).ok()?;
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    (bytes.len() as u64 <= LIMIT).then_some(bytes)
}

/// The head and the steps of a file whose signature, version and checksum are right.
pub(super) fn unframe<'a>(signature: &[u8], bytes: &'a [u8]) -> Result<&'a [u8], Refusal> {
    if is_newer(bytes) {
        return Err(Refusal::Newer);
    }
    let (content, checksum) = bytes.split_last_chunk().ok_or(Refusal::Damaged)?;
    let body = content.strip_prefix(signature).and_then(|rest| rest.strip_prefix(&[VERSION]));
    body.filter(|_| crc32fast::hash(content) == u32::from_le_bytes(*checksum)).ok_or(Refusal::Damaged)
}

/// The steps that can be stored, and the time of the last.
pub(super) fn pack_steps(steps: &[Step], size: Size) -> Option<(Vec<Packed>, u32)> {
    let mut trail = Trail::new();
    let possible = steps.iter().filter(|step| is_possible(step.input, size));
    let packed = possible.map(|&step| trail.pack(step)).collect::<Option<_>>()?;
    Some((packed, trail.time_ms))
}

/// `None` unless `bytes` are exactly `count` steps.
pub(super) fn unpack_steps(mut bytes: &[u8], count: usize, size: Size) -> Option<Vec<Step>> {
    // The count is only a claim, so the list grows with the steps that are really there.
    let (mut steps, mut trail) = (Vec::new(), Trail::new());
    for _ in 0..count {
        let packed;
        (packed, bytes) = postcard::take_from_bytes(bytes).ok()?;
        steps.push(trail.unpack(packed).filter(|step| is_possible(step.input, size))?);
    }
    bytes.is_empty().then_some(steps)
}

fn decode_body(body: &[u8]) -> Option<Record> {
    let (head, rest) = postcard::take_from_bytes::<Head>(body).ok()?;
    let layout = layout(&head).filter(|_| head.steps <= MOST_STEPS)?;
    let steps = unpack_steps(rest, head.steps, layout.size())?;
    let last_step_ms = steps.last().map_or(0, |step| step.time_ms);
    Some(Record {
        id: GameId(head.id),
        mode: from_code(&MODES, head.mode)?,
        provenance: from_code(&PROVENANCES, head.provenance)?,
        layout,
        steps,
        time: Duration::from_millis(last_step_ms.checked_add(head.ms_after_last_step)?.into()),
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
