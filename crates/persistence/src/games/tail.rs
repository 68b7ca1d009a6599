//! What has happened in a saved game since its file was last written whole: some steps, and the clock.

use super::codec::{self, MOST_STEPS};
use super::frame::{Refusal, Seal, TAIL, frame, unframe};
use minesweeper_core::{Record, Step};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The most bytes in a tail: a block of the disk, which is the least that any write costs.
pub(super) const LIMIT: u64 = 4 << 10;

/// A game as its whole file has it.
pub(super) struct Base {
    pub(super) record: Record,
    pub(super) seal: Seal,
}

#[derive(Serialize, Deserialize)]
struct TailHead {
    base: Seal,
    /// How many of the base's steps come before the tail's.
    steps_kept: usize,
    clock_ms: u32,
    steps: usize,
}

/// `None` if too much has changed for a tail.
pub(super) fn encode(Base { record: old, seal }: &Base, new: &Record) -> Option<Vec<u8>> {
    let Record { layout, steps, time, .. } = new;
    let shared = old.steps.iter().zip(steps).take_while(|(old, new)| old == new).count();
    let (kept, added) = steps.split_at(shared);
    if !is_same_game(old, new) || steps.len() > MOST_STEPS || added.len() as u64 > LIMIT {
        return None;
    }
    let (added, _) = codec::pack_steps(added, layout.size());
    let head = TailHead {
        base: *seal,
        steps_kept: kept.iter().filter(|step| codec::is_possible(step.input, layout.size())).count(),
        clock_ms: time.as_millis().try_into().ok()?,
        steps: added.len(),
    };
    frame(TAIL, &head, &added).filter(|bytes| bytes.len() as u64 <= LIMIT)
}

/// Whether they differ in nothing but their steps and their time.
pub(super) fn is_same_game(old: &Record, new: &Record) -> bool {
    let Record { id, mode, provenance, pauses, layout, steps: _, time: _ } = new;
    (*id, *mode, *provenance, *pauses, layout) == (old.id, old.mode, old.provenance, old.pauses, &old.layout)
}

/// The game with its tail. The tail of an earlier base, which a kill may leave behind, is ignored.
pub(super) fn decode(base: &Base, bytes: &[u8]) -> Result<Record, Refusal> {
    let (_, body) = unframe(TAIL, bytes)?;
    let (head, steps) = postcard::take_from_bytes::<TailHead>(body).map_err(|_| Refusal::Damaged)?;
    if head.base == base.seal {
        extend(base.record.clone(), &head, steps).ok_or(Refusal::Damaged)
    } else {
        Ok(base.record.clone())
    }
}

fn extend(mut record: Record, head: &TailHead, steps: &[u8]) -> Option<Record> {
    let added = codec::unpack_steps(steps, head.steps, record.layout.size())?;
    // As in a whole file, time cannot go back.
    let earliest = record.steps.get(..head.steps_kept)?.last().map_or(0, |step| step.time_ms);
    record.steps.truncate(head.steps_kept);
    record.steps.extend(added.into_iter().map(|step| Step { time_ms: step.time_ms.max(earliest), ..step }));
    let last_step = record.steps.last().map(Step::time).unwrap_or_default();
    record.time = Duration::from_millis(head.clock_ms.into()).max(last_step);
    Some(record)
}
