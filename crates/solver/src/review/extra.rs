//! Where a game's extra clicks went, judged on what the player could know.

use super::When;
use super::view::View;
use minesweeper_core::{Action, Move, Pos, Seen};
use std::collections::BTreeMap;

/// Clicks that the player could have done without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExtraClick {
    /// When the first of them was made.
    pub when: When,
    /// The cell that was clicked, or the number that could have been chorded. `None` is off the board.
    pub cell: Option<Pos>,
    /// Why they were extra.
    pub kind: ExtraKind,
    /// How many could have been saved. It is 0 for a chord that opened one cell, which a click would have done as well.
    pub saving: u32,
}

/// The ways to spend a click for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ExtraKind {
    /// A left or right click that did nothing.
    Idle,
    /// A flag that no chord used. The clicks that took it off again count too.
    UnpaidFlag,
    /// A chord that opened nothing.
    EmptyChord,
    /// A chord that opened one cell.
    SingleChord,
    /// Cells were opened one by one, where a chord took fewer clicks even with the flags that it lacked.
    MissedChord,
}

impl ExtraKind {
    /// Every kind.
    pub const ALL: [Self; 5] =
        [Self::Idle, Self::UnpaidFlag, Self::EmptyChord, Self::SingleChord, Self::MissedChord];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::UnpaidFlag => "unpaid-flag",
            Self::EmptyChord => "empty-chord",
            Self::SingleChord => "single-chord",
            Self::MissedChord => "missed-chord",
        }
    }
}

/// Is shown each change to the board, with the view just before it.
#[derive(Default)]
pub struct ClickAudit {
    found: Vec<ExtraClick>,
    /// The marks that no chord has used yet.
    unpaid: BTreeMap<Pos, ExtraClick>,
    offers: Vec<ChordOffer>,
    /// For each cell that an offer would have opened, that offer's place.
    offered: BTreeMap<Pos, usize>,
}

/// A chord that was there when the player clicked one of its cells.
struct ChordOffer {
    when: When,
    number: Pos,
    /// The chord itself, and the flags that it lacked.
    cost: u32,
    clicks: u32,
}

impl ClickAudit {
    pub fn see_mark(&mut self, when: When, pos: Pos) {
        let first = ExtraClick { when, cell: Some(pos), kind: ExtraKind::UnpaidFlag, saving: 0 };
        self.unpaid.entry(pos).or_insert(first).saving += 1;
    }

    pub fn see_opening(&mut self, view: &View, when: When, played: Move, cells: &[Pos]) {
        if played.action != Action::Chord {
            return self.see_click(view, when, played.at);
        }
        for flag in view.size().neighbours(played.at).filter(|&pos| view.cell(pos) == Seen::Flagged) {
            self.unpaid.remove(&flag);
        }
        if cells.len() == 1 {
            self.found.push(ExtraClick {
                when,
                cell: Some(played.at),
                kind: ExtraKind::SingleChord,
                saving: 0,
            });
        }
    }

    pub fn see_idle(&mut self, when: When, cell: Option<Pos>, action: Action) {
        let kind = if action == Action::Chord { ExtraKind::EmptyChord } else { ExtraKind::Idle };
        self.found.push(ExtraClick { when, cell, kind, saving: 1 });
    }

    /// In order. Until a game is won, a flag may yet pay, unless nothing is left to open around it.
    pub fn finish(mut self, view: &View, is_won: bool) -> Vec<ExtraClick> {
        let size = view.size();
        let is_spent = |&flag: &Pos| {
            let mut within_reach = size.neighbours(flag).flat_map(|number| size.neighbours(number));
            is_won
                || view.cell(flag) != Seen::Flagged
                || within_reach.all(|pos| view.cell(pos) != Seen::Covered)
        };
        self.found.extend(self.unpaid.iter().filter(|(flag, _)| is_spent(flag)).map(|(_, extra)| extra));
        for ChordOffer { when, number, cost, clicks } in
            self.offers.into_iter().filter(|offer| offer.clicks > offer.cost)
        {
            self.found.push(ExtraClick {
                when,
                cell: Some(number),
                kind: ExtraKind::MissedChord,
                saving: clicks - cost,
            });
        }
        self.found.sort_by_key(|extra| extra.when.step);
        self.found
    }

    fn see_click(&mut self, view: &View, when: When, at: Pos) {
        if !self.offered.contains_key(&at) {
            let chords = view.size().neighbours(at).filter_map(|number| self.chord_on(view, number));
            let Some((number, cost, cells)) = chords
                .filter(|(_, cost, cells)| cells.contains(&at) && cells.len() as u32 > *cost)
                .max_by_key(|(_, cost, cells)| cells.len() as u32 - cost)
            else {
                return;
            };
            self.offered.extend(cells.into_iter().map(|cell| (cell, self.offers.len())));
            self.offers.push(ChordOffer { when, number, cost, clicks: 0 });
        }
        self.offers[self.offered[&at]].clicks += 1;
    }

    /// The cost and the cells of a chord on a number whose mines are all plain to see, and that has no other flag.
    fn chord_on(&self, view: &View, number: Pos) -> Option<(Pos, u32, Vec<Pos>)> {
        let Seen::Open(value) = view.cell(number) else { return None };
        let covered = view.size().neighbours(number).filter(|&pos| !matches!(view.cell(pos), Seen::Open(_)));
        let (mines, mut cells): (Vec<Pos>, Vec<Pos>) = covered.partition(|&pos| view.is_plainly_a_mine(pos));
        let is_bare = |pos: &&Pos| view.cell(**pos) == Seen::Covered;
        let is_ready = mines.len() == usize::from(value) && cells.iter().all(|pos| is_bare(&pos));
        cells.retain(|cell| !self.offered.contains_key(cell));
        is_ready.then(|| (number, 1 + mines.iter().filter(is_bare).count() as u32, cells))
    }
}
