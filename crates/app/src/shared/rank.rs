//! Asking before a game gives up its rank.

use crate::Host;
use minesweeper_core::{Document, Layout, Mode, Provenance, Status};
use minesweeper_ui::{Question, RankWords};

/// Something that a ranked game cannot have.
#[derive(Clone, Copy)]
pub enum Aid<'a> {
    /// A hint or the probabilities.
    Help,
    Undo,
    Pause,
    /// Any position can be edited into that of the live game.
    Editor,
    /// A copy of this board's mines.
    Mines(&'a Layout),
    /// A copy of what shows of this board.
    Position(&'a Layout),
}

/// Acts at once if there is nothing to ask, and otherwise when the player agrees.
pub fn with_consent(host: &Host, aid: Aid, act: impl FnOnce(&Host) + 'static) {
    let Some(question) = question(host, aid) else { return act(host) };
    let confirmation = host.confirmation(question);
    host.spawn(async |host| {
        confirmation.await;
        act(host);
    });
}

fn question(host: &Host, aid: Aid) -> Option<Question> {
    let words = host.ui::<RankWords>();
    host.read(|document| {
        let guards_help = document.is_at_stake() && asks_before_help(document.mode());
        let ranked_board = || ranked_board(host, document);
        match aid {
            Aid::Help => guards_help.then(|| words.get_help()),
            // Until a cell is open, an undo takes back only a flag, and is free.
            Aid::Undo => (guards_help && document.game().status() != Status::Ready).then(|| words.get_undo()),
            Aid::Pause => (document.free_pauses_left() == Some(0)).then(|| words.get_pause()),
            Aid::Editor => ranked_board().map(|_| words.get_editor()),
            Aid::Mines(board) => (ranked_board()? == *board).then(|| words.get_mines()),
            Aid::Position(board) => (ranked_board()? == *board).then(|| words.get_position()),
        }
    })
}

/// Where the rank is the point of the game. Elsewhere the panel states the cost, and help comes at once.
fn asks_before_help(mode: Mode) -> bool {
    mode.has_ranking_rules() || mode.is_daily()
}

/// The board of the live game, if that is ranked and under way, whatever is showing.
pub fn ranked_board(host: &Host, document: &Document) -> Option<Layout> {
    let live = document.unfinished(host.now())?;
    (live.provenance == Provenance::Ranked).then_some(live.layout)
}
