//! Which replays are kept. Each kind of game has its own budget, so one kind never displaces another.

use crate::Entry;
use minesweeper_core::{GameId, Outcome};

/// The kinds of game whose replays have a budget.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    BarelyBegun,
    Abandoned,
    Lost,
}

/// The most replays and bytes of each kind.
const BUDGETS: [(Kind, usize, u64); 3] =
    [(Kind::BarelyBegun, 100, 32 << 20), (Kind::Abandoned, 1_000, 64 << 20), (Kind::Lost, 5_000, 256 << 20)];

impl Kind {
    /// `None` for a win or an imported game, whose replay is never removed.
    pub(crate) fn of(game: &Entry) -> Option<Self> {
        match game.outcome {
            _ if game.is_imported() => None,
            Outcome::Won => None,
            Outcome::Lost => Some(Self::Lost),
            Outcome::Abandoned if game.is_barely_begun() => Some(Self::BarelyBegun),
            Outcome::Abandoned => Some(Self::Abandoned),
        }
    }

    /// As the history's digest stores it.
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::BarelyBegun => 0,
            Self::Abandoned => 1,
            Self::Lost => 2,
        }
    }

    pub(crate) fn with_code(code: u8) -> Option<Self> {
        BUDGETS.into_iter().map(|(kind, ..)| kind).find(|kind| kind.code() == code)
    }
}

/// The oldest replays of each kind that is over its budget. `size` is `None` for a game without one.
pub(crate) fn over_budget(replays: &[(GameId, Kind)], size: impl Fn(GameId) -> Option<u64>) -> Vec<GameId> {
    let mut surplus = Vec::new();
    for (kind, most_replays, most_bytes) in BUDGETS {
        let newest_first = replays.iter().rev().filter(|&&(_, its_kind)| its_kind == kind);
        let mut total = 0;
        for (newer, (id, bytes)) in newest_first.filter_map(|&(id, _)| Some((id, size(id)?))).enumerate() {
            total += bytes;
            if newer >= most_replays || total > most_bytes {
                surplus.push(id);
            }
        }
    }
    surplus
}
