//! Judges one position: a move made in it, a flag placed in it, and what was there to be found.

use super::large::judge_survived;
use super::rivals::{remoteness, weigh};
use super::view::View;
use super::{MoveKind, ReviewedMove, When, WrongFlag};
use crate::explain::explain;
use crate::fairness::Choice;
use crate::hinting::hint_among;
use crate::progress::{Cancelled, Reporter};
use crate::risk::kind_and_risk;
use crate::{Analysis, Grade, Hint, analyze};
use minesweeper_core::{Action, Cell, Game, Mode, Move, Pos, Position, Seen};

/// How much is worked out about a move that was not safe.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// Its kind and its risk.
    Verdict,
    /// Also the proofs, and the move that would have been better.
    Advice,
}

/// Judges `played`, which took the board from `view` to `after`.
pub fn judge_move(
    view: &mut View,
    when: When,
    played: Move,
    after: &Game,
    mode: Mode,
    depth: Depth,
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
        needed: None,
        unavoidable: false,
        safest_risk: None,
        poor: false,
        early: false,
        wrong_flag: None,
        why_mine: None,
        best: None,
    };
    if view.is_untouched() {
        return Ok(judged);
    }
    judged.needed = view.known_grade(&judged.cells);
    if judged.needed.is_some() {
        return Ok(judged);
    }
    if judged.hit.is_empty()
        && let Some(judged) = judge_survived(view, judged.clone(), progress)?
    {
        return Ok(judged);
    }
    let judge = Judge::new(view);
    let Judge { position, analysis } = &judge;
    (judged.kind, judged.risk) = kind_and_risk(position, analysis, &judged.cells);
    if judged.kind == MoveKind::Safe {
        judged.needed = Some(Grade::Hard);
    }
    if judged.kind == MoveKind::Safe || depth == Depth::Verdict {
        return Ok(judged);
    }

    // In a no-luck game, a needless guess loses whatever the flags were: the mines moved to make one wrong.
    let was_punished = mode.moves_mines() && judged.kind == MoveKind::NeedlessGuess;
    let blames_flags = played.action == Action::Chord && !was_punished;
    let trusted = around().filter(|&pos| blames_flags && after.cell(pos) == Cell::WrongFlag);
    if let Some(flag) = trusted.min_by(|&a, &b| judge.chance(a).total_cmp(&judge.chance(b))) {
        judged.wrong_flag = Some(Box::new(judge.wrong_flag(when, flag, progress)?));
    }
    let provable: Vec<Pos> = judged.cells.iter().copied().filter(|&pos| judge.chance(pos) == 1.0).collect();
    judged.why_mine = explain(position, analysis, &provable, progress)?.map(Box::new);
    judge.compare(&mut judged, progress)?;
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

    pub fn wrong_flag(&self, when: When, cell: Pos, progress: &mut Reporter) -> Result<WrongFlag, Cancelled> {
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

    /// The safe cell nearest to `pos`, and of those the easiest, or else the best guess.
    pub fn best_near(&self, pos: Pos, progress: &mut Reporter) -> Result<Option<Hint>, Cancelled> {
        let mut safe = self.analysis.safe().to_vec();
        let least = safe.iter().map(|&safe| remoteness(safe, pos)).min();
        safe.retain(|&safe| Some(remoteness(safe, pos)) == least);
        hint_among(&self.position, &self.analysis, &safe, progress)
    }

    pub fn safe_cells(&self) -> &[Pos] {
        self.analysis.safe()
    }

    /// Sets a move that was not safe beside the others that there were.
    fn compare(&self, judged: &mut ReviewedMove, progress: &mut Reporter) -> Result<(), Cancelled> {
        let Self { position, analysis } = self;
        let choice = match judged.kind.is_guess() {
            true => Choice::of(position, analysis, &judged.cells, judged.kind, judged.risk),
            false => Choice::NotToGuess,
        };
        let safest = weigh(judged, &choice, &choice.rivals(analysis));
        let may_be_advised = judged.poor && analysis.safe().is_empty();
        if !judged.unavoidable || may_be_advised {
            let best = self.best_near(judged.played.at, progress)?;
            judged.poor &= best.as_ref().is_none_or(|best| judged.cells != [best.cell]);
            judged.best = best.filter(|_| !judged.unavoidable).map(Box::new);
        }
        if judged.poor {
            judged.best = safest.map(Box::new);
        }
        Ok(())
    }

    fn chance(&self, pos: Pos) -> f64 {
        self.analysis.probability(pos).unwrap_or(0.0)
    }
}
