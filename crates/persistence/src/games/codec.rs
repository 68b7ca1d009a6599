//! A [`Record`] as bytes: a signature, a version, a [`Head`], the steps, and a CRC-32 of all that.
//!
//! The head and the steps are in postcard's wire format, where fields and variants are known by
//! their order. Changing that order, here or in the tables, makes a new version.

use super::steps::{Packed, Trail, code, from_code};
use minesweeper_core::{GameId, Input, Layout, Mode, Pos, Provenance, Record, Size};
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub(super) const LIMIT: u64 = 32 << 20;
pub(super) const HEADER_BYTES: usize = SIGNATURE.len() + 1;

const SIGNATURE: &[u8] = b"MSWG";
const VERSION: u8 = 1;
/// Bounds the memory that decoding takes, since a step is far smaller on disk.
const MOST_STEPS: usize = 4_000_000;
const MODES: [Mode; 2] = [Mode::Classic, Mode::NoGuess];
const PROVENANCES: [Provenance; 4] =
    [Provenance::Ranked, Provenance::Practice, Provenance::Assisted, Provenance::Watched];

pub(super) enum Refusal {
    Damaged,
    Newer,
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
    let mut trail = Trail::new();
    let possible = record.steps.iter().filter(|step| is_possible(step.input, size));
    let steps: Vec<Packed> = possible.map(|&step| trail.pack(step)).collect::<Option<_>>()?;
    let head = Head {
        id: record.id.0,
        mode: code(&MODES, record.mode)?,
        provenance: code(&PROVENANCES, record.provenance)?,
        size: (size.width, size.height),
        start: record.layout.start().map(|start| (start.x, start.y)),
        mines: &mines,
        ms_after_last_step: u32::try_from(record.time.as_millis()).ok()?.saturating_sub(trail.time_ms),
        steps: steps.len(),
    };
    let mut bytes = postcard::to_extend(&head, [SIGNATURE, &[VERSION]].concat()).ok()?;
    for step in &steps {
        bytes = postcard::to_extend(step, bytes).ok()?;
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    (bytes.len() as u64 <= LIMIT).then_some(bytes)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Record, Refusal> {
    if is_newer(bytes) {
        return Err(Refusal::Newer);
    }
    checked_body(bytes).and_then(decode_body).ok_or(Refusal::Damaged)
}

pub(super) fn is_newer(bytes: &[u8]) -> bool {
    bytes.strip_prefix(SIGNATURE).and_then(<[u8]>::first).is_some_and(|&version| version > VERSION)
}

fn checked_body(bytes: &[u8]) -> Option<&[u8]> {
    let (content, checksum) = bytes.split_last_chunk()?;
    let body = content.strip_prefix(SIGNATURE)?.strip_prefix(&[VERSION])?;
    (crc32fast::hash(content) == u32::from_le_bytes(*checksum)).then_some(body)
}

fn decode_body(body: &[u8]) -> Option<Record> {
    let (head, mut rest) = postcard::take_from_bytes::<Head>(body).ok()?;
    let layout = layout(&head).filter(|_| head.steps <= MOST_STEPS)?;
    // The count is only a claim, so the list grows with the steps that are really there.
    let (mut steps, mut trail) = (Vec::new(), Trail::new());
    for _ in 0..head.steps {
        let packed;
        (packed, rest) = postcard::take_from_bytes(rest).ok()?;
        steps.push(trail.unpack(packed).filter(|step| is_possible(step.input, layout.size()))?);
    }
    rest.is_empty().then_some(Record {
        id: GameId(head.id),
        mode: from_code(&MODES, head.mode)?,
        provenance: from_code(&PROVENANCES, head.provenance)?,
        layout,
        steps,
        time: Duration::from_millis(trail.time_ms.checked_add(head.ms_after_last_step)?.into()),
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
fn is_possible(input: Input, size: Size) -> bool {
    !matches!(input, Input::Play(played) if !size.contains(played.at))
}
