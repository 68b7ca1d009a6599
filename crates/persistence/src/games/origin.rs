//! What an imported game's file said besides its board and inputs.

use minesweeper_core::Record;
use minesweeper_replay::Replay;
use serde::{Deserialize, Serialize};
use std::num::NonZeroU8;
use std::time::{Duration, UNIX_EPOCH};

#[derive(Serialize, Deserialize)]
pub(super) struct ImportedFrom<'a> {
    player: &'a str,
    /// Since 1970.
    started: Option<Duration>,
    mines_moved: bool,
    evf_mode: Option<u16>,
    cell_pixels: NonZeroU8,
}

impl<'a> ImportedFrom<'a> {
    pub(super) fn of(replay: &'a Replay) -> Option<Self> {
        Some(Self {
            player: &replay.player,
            started: replay.started.and_then(|started| started.duration_since(UNIX_EPOCH).ok()),
            mines_moved: replay.mines_moved,
            evf_mode: replay.evf_mode,
            cell_pixels: NonZeroU8::new(replay.cell_pixels)?,
        })
    }

    pub(super) fn replay_of(self, record: Record) -> Replay {
        let mut replay = Replay::new(record, self.player);
        replay.started = self.started.and_then(|started| UNIX_EPOCH.checked_add(started));
        replay.mines_moved = self.mines_moved;
        replay.evf_mode = self.evf_mode;
        replay.cell_pixels = self.cell_pixels.get();
        replay
    }
}
