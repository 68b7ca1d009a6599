//! What kind of game this is, whether it is ranked, and if not, why.

use crate::{Host, present};
use minesweeper_core::{Document, Purpose, Unranked};
use minesweeper_ui::{Rank, Standing};

pub fn install(host: &Host) {
    host.on_change(show);
}

fn show(host: &Host, document: &Document) {
    let ui = host.ui::<Standing>();
    ui.set_kind(present::kind(document.game().level(), document.mode()));
    ui.set_rank(rank(document));
    ui.set_has_begun(document.game().opened() > 0);
    ui.set_is_at_stake(document.is_at_stake());
    ui.set_has_no_free_pause(document.free_pauses_left() == Some(0));
}

fn rank(document: &Document) -> Rank {
    match document.purpose() {
        Some(Purpose::Lesson) => return Rank::Lesson,
        Some(Purpose::Drill) => return Rank::Drill,
        Some(Purpose::Position) => return Rank::Position,
        None => {}
    }
    match document.unranked() {
        _ if document.watched().is_some() => Rank::Replay,
        None => Rank::Ranked,
        Some(Unranked::Seeded) => Rank::Seeded,
        Some(Unranked::ChosenBbbv) => Rank::ChosenBbbv,
        Some(Unranked::GivenBoard) => Rank::GivenBoard,
        Some(Unranked::Retried) => Rank::Retried,
        Some(Unranked::FromReplay) => Rank::FromReplay,
        Some(Unranked::FromPosition) => Rank::FromPosition,
        Some(Unranked::KnownBoard) => Rank::KnownBoard,
        Some(Unranked::Undone) => Rank::Undone,
        Some(Unranked::Hint) => Rank::Hint,
        Some(Unranked::Probabilities) => Rank::Probabilities,
        Some(Unranked::MinesShown) => Rank::MinesShown,
        Some(Unranked::PositionCopied) => Rank::PositionCopied,
        Some(Unranked::Paused) => Rank::Paused,
        Some(Unranked::Helped) => Rank::Helped,
    }
}
