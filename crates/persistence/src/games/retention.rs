//! Which replays are kept. Each kind of game has its own budget, so one kind never displaces another.

use crate::Entry;
use minesweeper_core::{GameId, Outcome};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    BarelyBegun,
    Abandoned,
    Lost,
    Won,
}

/// The most replays and bytes of each kind. Wins and imported games have no budget: none is ever removed.
const BUDGETS: [(Kind, usize, u64); 3] =
    [(Kind::BarelyBegun, 100, 32 << 20), (Kind::Abandoned, 1_000, 64 << 20), (Kind::Lost, 5_000, 256 << 20)];

impl Kind {
    fn of(game: &Entry) -> Self {
        match game.outcome {
            Outcome::Won => Self::Won,
            Outcome::Lost => Self::Lost,
            Outcome::Abandoned if game.is_barely_begun() => Self::BarelyBegun,
            Outcome::Abandoned => Self::Abandoned,
        }
    }
}

/// The oldest replays of each kind that is over its budget. `size` is `None` for a game without one.
pub(super) fn over_budget(history: &[Entry], size: impl Fn(GameId) -> Option<u64>) -> Vec<GameId> {
    let mut surplus = Vec::new();
    for (kind, most_replays, most_bytes) in BUDGETS {
        let newest_first = history.iter().rev().filter(|game| !game.is_imported() && Kind::of(game) == kind);
        let mut total = 0;
        for (newer, (id, bytes)) in
            newest_first.filter_map(|game| Some((game.id, size(game.id)?))).enumerate()
        {
            total += bytes;
            if newer >= most_replays || total > most_bytes {
                surplus.push(id);
            }
        }
    }
    surplus
}
