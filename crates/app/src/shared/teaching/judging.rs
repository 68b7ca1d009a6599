//! Whether a move proposed in an exercise is right, and if not, why.
//!
//! A move is judged on what the player sees, so a lucky guess is wrong too. The solver is asked on
//! this thread, which suits only the small boards of lessons and drills.

use super::moments::tell_trusted_flag;
use super::scene::{Scene, chance};
use super::{is_no_riskier, stages::Stage, steps};
use crate::host::to_the_end;
use minesweeper_core::{Action, Cell, Game, Move, Pos};
use minesweeper_solver::{
    Explanation, Grade, Hint, MoveKind, ReviewedMove, WrongFlag, analyze, hint, review_flag, review_move,
};
use minesweeper_ui::MistakeWords;
use std::rc::Rc;

pub enum Judgement {
    /// It opens nothing and places no flag. Accept it all the same: it may take a flag off.
    Harmless,
    /// It opens cells that are proved safe, or flags a proved mine.
    Right,
    /// No cell is safe, and this is the safest or the one that a hint gives. It may still be a mine.
    BestGuess,
    /// The numbers speak against it. The first stage says so, and the rest prove it.
    Refuted(Vec<Stage>),
    /// It might have worked. The `verdict` says so, and the rest lead to a `better` move.
    Unproved { verdict: Stage, better: Vec<Stage> },
}

impl Judgement {
    /// All that there is to say against the move, if anything.
    pub fn objection(self) -> Option<Vec<Stage>> {
        match self {
            Self::Harmless | Self::Right | Self::BestGuess => None,
            Self::Refuted(stages) => Some(stages),
            Self::Unproved { verdict, better } => Some([vec![verdict], better].concat()),
        }
    }
}

/// A question mark would only be in a learner's way, so a second mark takes the flag off.
pub fn without_question_marks(played: Move) -> Move {
    if played.action == Action::Mark { Action::Flag.at(played.at) } else { played }
}

pub fn judge(game: &Game, played: Move) -> Judgement {
    if matches!(played.action, Action::Flag | Action::Mark) && game.cell(played.at) == Cell::Covered {
        return review_flag(game, played.at, to_the_end)
            .ok()
            .flatten()
            .map_or(Judgement::Right, doubtful_flag);
    }
    match review_move(game, played, to_the_end).ok().flatten() {
        None => Judgement::Harmless,
        Some(opened) if matches!(opened.kind, MoveKind::First | MoveKind::Safe) => Judgement::Right,
        Some(opened) => unsafe_move(game, opened),
    }
}

/// Why a covered cell is safe, if it is.
pub fn proof_of_safety(game: &Game, cell: Pos) -> Option<Explanation> {
    review_flag(game, cell, to_the_end).ok()??.why_safe
}

/// The stages of a hint for this position, or `None` if it has no move.
pub fn hint_stages(game: &Game) -> Option<Vec<Stage>> {
    let position = game.position();
    let analysis = analyze(&position).ok()?;
    let hint = hint(&position, &analysis, to_the_end).ok()??;
    Some(Stage::of_hint(hint))
}

/// A stage about a move that was not played, with a frame around its cells.
pub fn remark(cells: Vec<Pos>, tell: impl Fn(&mut Scene, &MistakeWords) + 'static) -> Stage {
    Stage::other(move |scene| {
        let words = scene.host.ui::<MistakeWords>();
        scene.heading = words.get_wrong_heading();
        tell(scene, &words);
        scene.played(&cells);
    })
}

fn doubtful_flag(flag: WrongFlag) -> Judgement {
    let WrongFlag { cell, mine_chance, exact, .. } = flag;
    if let Some(why) = flag.why_safe {
        return refuted(vec![cell], why);
    }
    let verdict = remark(vec![cell], move |scene, words| {
        scene.heading = words.get_unproved_heading();
        scene.say(words.invoke_may_be_safe(chance(scene.host, mine_chance, exact)));
    });
    Judgement::Unproved { verdict, better: Vec::new() }
}

fn unsafe_move(game: &Game, opened: ReviewedMove) -> Judgement {
    let ReviewedMove { cells, risk, kind, .. } = opened;
    let is_exact = kind != MoveKind::TooHard;
    if let Some(flag) = opened.wrong_flag {
        let proof = Stage::of_proof(flag.why_safe.as_ref().or(opened.why_mine.as_deref()));
        let verdict = remark(cells, move |scene, _| tell_trusted_flag(scene, flag.cell, risk, is_exact));
        return Judgement::Refuted([vec![verdict], proof].concat());
    }
    if let Some(why) = opened.why_mine {
        return refuted(cells, *why);
    }
    // Even a guess that must be made some time is no answer while a cell can be proved safe.
    if kind == MoveKind::NeedlessGuess {
        let verdict = remark(cells, move |scene, words| {
            scene.heading = words.get_unproved_heading();
            scene.say(words.invoke_may_be_mine(chance(scene.host, risk, is_exact)));
        });
        let safe = opened.best.filter(|best| best.explanation().is_some());
        return Judgement::Unproved {
            verdict,
            better: safe.map_or_else(|| answer(game), |best| leading_to(*best)),
        };
    }
    let (Some(best), Some(lowest)) = (opened.best, opened.safest_risk) else { return Judgement::BestGuess };
    if is_no_riskier(risk, lowest) || cells == [best.cell] {
        return Judgement::BestGuess;
    }
    let verdict = remark(cells, move |scene, words| {
        let [risk, lowest] = [risk, lowest].map(|risk| chance(scene.host, risk, is_exact));
        scene.say(words.invoke_riskier(risk, lowest));
    });
    Judgement::Unproved { verdict, better: leading_to(*best) }
}

/// A hint without its first stage, which only says where to look.
fn answer(game: &Game) -> Vec<Stage> {
    hint_stages(game).into_iter().flatten().skip(1).collect()
}

fn leading_to(best: Hint) -> Vec<Stage> {
    [Stage::of_proof(best.explanation()), vec![Stage::Move(Rc::new(best))]].concat()
}

fn is_brief(why: &Explanation) -> bool {
    why.steps.len() == 1 && why.grade == Grade::Easy
}

/// A brief proof is told at once.
fn refuted(cells: Vec<Pos>, why: Explanation) -> Judgement {
    let later = Stage::of_proof(Some(&why).filter(|why| !is_brief(why)));
    let verdict = remark(cells, move |scene, words| {
        scene.say(if why.is_mine { words.get_is_mine() } else { words.get_is_safe() });
        if is_brief(&why) {
            scene.end_paragraph();
            steps::tell(scene, &why, 0);
        }
    });
    Judgement::Refuted([vec![verdict], later].concat())
}
