//! Judges one position: a move made in it, a flag placed in it, and what was there to be found.

use super::view::View;
use super::{Moment, MoveKind, ReviewedMove, WrongFlag};
use crate::explain::explain;
use crate::grid::distance;
use crate::hinting::hint_among;
use crate::progress::{Cancelled, Reporter};
use crate::risk::{is_unavoidable_move, kind_and_risk};
use crate::{Analysis, Hint, analyze};
use minesweeper_core::{Action, Cell, Game, Move, Pos, Position, Seen, Variant};

/// Judges `played`, which took the board from `view` to `after`.
pub fn judge_move(
    view: &mut View,
    when: Moment,
    played: Move,
    after: &Game,
    variant: Variant,
    progress: &mut Reporter,
) -> Result<ReviewedMove, Cancelled> {
    let around = || after.size().neighbours(played.at);
    let cells: Vec<Pos> = match played.action {
        Action::Chord => around().filter(|&pos| view.cell(pos) == Seen::Covered).collect(),
        Action::Open | Action::Mark | Action::Flag => vec![played.at],
    };
    let mut judged = ReviewedMove {
        when,
        played,
        cells,
        hit: after.exploded().to_vec(),
        kind: if view.is_untouched() { MoveKind::First } else { MoveKind::Safe },
        risk: 0.0,
        unavoidable: false,
        wrong_flag: None,
        why_mine: None,
        best: None,
    };
    if view.is_untouched() || view.is_plainly_safe(&judged.cells) {
        return Ok(judged);
    }
    let judge = Judge::new(view);
    let Judge { position, analysis } = &judge;
    (judged.kind, judged.risk) = kind_and_risk(position, analysis, &judged.cells);
    if judged.kind == MoveKind::Safe {
        return Ok(judged);
    }

    judged.unavoidable = is_unavoidable_move(position, analysis, &judged.cells, judged.risk);
    // In a no-luck game, a needless guess loses whatever the flags were: the mines moved to make one wrong.
    let was_punished = variant.moves_mines() && judged.kind == MoveKind::NeedlessGuess;
    let blames_flags = played.action == Action::Chord && !was_punished;
    let trusted = around().filter(|&pos| blames_flags && after.cell(pos) == Cell::WrongFlag);
    if let Some(flag) = trusted.min_by(|&a, &b| judge.chance(a).total_cmp(&judge.chance(b))) {
        judged.wrong_flag = Some(Box::new(judge.wrong_flag(when, flag, progress)?));
    }
    let provable: Vec<Pos> = judged.cells.iter().copied().filter(|&pos| judge.chance(pos) == 1.0).collect();
    judged.why_mine = explain(position, analysis, &provable, progress)?.map(Box::new);
    if !judged.unavoidable {
        judged.best = judge.best_near(played.at, progress)?.map(Box::new);
    }
    Ok(judged)
}

pub struct Judge {
    position: Position,
    analysis: Analysis,
}

impl Judge {
    pub fn new(view: &mut View) -> Self {
        let position = view.position();
        let analysis = analyze(&position).expect("the mines of the game fit what it shows");
        view.remember(&analysis);
        Self { position, analysis }
    }

    pub fn wrong_flag(
        &self,
        when: Moment,
        cell: Pos,
        progress: &mut Reporter,
    ) -> Result<WrongFlag, Cancelled> {
        let mine_chance = self.chance(cell);
        let provable = (mine_chance == 0.0).then_some(cell);
        let why_safe = explain(&self.position, &self.analysis, provable.as_slice(), progress)?;
        Ok(WrongFlag {
            when,
            cell,
            mine_chance,
            exact: self.analysis.is_exact() || provable.is_some(),
            why_safe,
        })
    }

    /// The easiest safe cell, and of those the nearest to `pos`, or else the best guess.
    pub fn best_near(&self, pos: Pos, progress: &mut Reporter) -> Result<Option<Hint>, Cancelled> {
        let mut safe = self.analysis.safe().to_vec();
        safe.sort_by_key(|&safe| distance(safe, pos));
        hint_among(&self.position, &self.analysis, &safe, progress)
    }

    fn chance(&self, pos: Pos) -> f64 {
        self.analysis.probability(pos).unwrap_or(0.0)
    }
}
