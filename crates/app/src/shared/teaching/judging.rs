//! Whether a move proposed in an exercise is right, and if not, why.
//!
//! A move is judged on what the player sees, so a lucky guess is wrong too. The solver is asked on
//! this thread, which suits only the small boards of lessons and drills.

use super::scene::{Scene, chance};
use super::{is_no_riskier, moments::is_brief, stages::Stage, steps};
use crate::present::place;
use minesweeper_core::{Action, Cell, Game, Move, Pos};
use minesweeper_solver::{
    Explanation, HintAction, MoveKind, ReviewedMove, WrongFlag, analyze, hint, review_flag, review_move,
};
use minesweeper_ui::{MistakeWords, ReviewWords, Ring};
use std::{ops::ControlFlow, rc::Rc};

pub enum Judgement {
    /// It opens nothing and places no flag. Accept it all the same: it may take a flag off.
    Harmless,
    /// It opens cells that are proved safe, or flags a proved mine.
    Right,
    /// No cell is safe, and this is the safest or the one that a hint gives. It may still be a mine.
    BestGuess,
    /// The first stage says what is wrong. The rest prove it, or else prove a cell that is safe.
    Wrong(Vec<Stage>),
}

/// A question mark would only be in a learner's way, so a second mark takes the flag off.
pub fn without_question_marks(played: Move) -> Move {
    if played.action == Action::Mark { Action::Flag.at(played.at) } else { played }
}

pub fn judge(game: &Game, played: Move) -> Judgement {
    let go_on = |_| ControlFlow::Continue(());
    if matches!(played.action, Action::Flag | Action::Mark) && game.cell(played.at) == Cell::Covered {
        return review_flag(game, played.at, go_on).ok().flatten().map_or(Judgement::Right, doubtful_flag);
    }
    match review_move(game, played, go_on).ok().flatten() {
        None => Judgement::Harmless,
        Some(opened) if matches!(opened.kind, MoveKind::First | MoveKind::Safe) => Judgement::Right,
        Some(opened) => unsafe_move(opened),
    }
}

/// The stages of a hint for this position, or `None` if it has no move.
pub fn hint_stages(game: &Game) -> Option<Vec<Stage>> {
    let position = game.position();
    let analysis = analyze(&position).ok()?;
    let hint = hint(&position, &analysis, |_| ControlFlow::Continue(())).ok()??;
    Some(Stage::of_hint(hint))
}

fn doubtful_flag(flag: WrongFlag) -> Judgement {
    let WrongFlag { cell, mine_chance, exact, .. } = flag;
    match flag.why_safe {
        Some(why) => refuted(vec![cell], why),
        None => wrong(vec![cell], Vec::new(), move |scene, words| {
            scene.heading = words.get_unproved_heading();
            scene.say(words.invoke_may_be_safe(chance(scene.host, mine_chance, exact)));
        }),
    }
}

fn unsafe_move(opened: ReviewedMove) -> Judgement {
    let ReviewedMove { cells, risk, kind, .. } = opened;
    let is_exact = kind != MoveKind::TooHard;
    if let Some(flag) = opened.wrong_flag {
        let proof = Stage::of_proof(flag.why_safe.as_ref().or(opened.why_mine.as_deref()));
        return wrong(cells, proof, move |scene, _| {
            let risk = chance(scene.host, risk, is_exact);
            scene.say(scene.host.ui::<ReviewWords>().invoke_trusted_flag(place(flag.cell), risk));
        });
    }
    if let Some(why) = opened.why_mine {
        return refuted(cells, *why);
    }
    // An unavoidable coin toss has no better move.
    let Some(best) = opened.best else { return Judgement::BestGuess };
    let better = [Stage::of_proof(best.explanation()), vec![Stage::Move(Rc::new((*best).clone()))]].concat();
    match best.action {
        HintAction::Guess(guess) if is_no_riskier(risk, guess.safest_risk) || cells == [best.cell] => {
            Judgement::BestGuess
        }
        HintAction::Guess(guess) => wrong(cells, better, move |scene, words| {
            let [risk, lowest] = [risk, guess.safest_risk].map(|risk| chance(scene.host, risk, is_exact));
            scene.say(words.invoke_riskier(risk, lowest));
        }),
        HintAction::Open(_) | HintAction::Unflag(_) => wrong(cells, better, move |scene, words| {
            scene.heading = words.get_unproved_heading();
            scene.say(words.invoke_may_be_mine(chance(scene.host, risk, is_exact)));
        }),
    }
}

/// A move that the numbers speak against. A brief proof is told at once.
fn refuted(cells: Vec<Pos>, why: Explanation) -> Judgement {
    let later = Stage::of_proof(Some(&why).filter(|why| !is_brief(why)));
    wrong(cells, later, move |scene, words| {
        let cell = place(why.cell);
        scene.say(if why.is_mine { words.invoke_is_mine(cell) } else { words.invoke_is_safe(cell) });
        if is_brief(&why) {
            scene.end_paragraph();
            steps::tell(scene, &why, 0);
        }
    })
}

fn wrong(
    cells: Vec<Pos>,
    reasons: Vec<Stage>,
    tell: impl Fn(&mut Scene, &MistakeWords) + 'static,
) -> Judgement {
    let first = Stage::other(move |scene| {
        let words = scene.host.ui::<MistakeWords>();
        scene.heading = words.get_wrong_heading();
        tell(scene, &words);
        scene.ring(&cells, Ring::Played);
    });
    Judgement::Wrong([vec![first], reasons].concat())
}
