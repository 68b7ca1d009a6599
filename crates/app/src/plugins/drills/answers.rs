//! Judges the moves in each kind of puzzle. A wrong move is never played.

use super::{attempt, supply::Puzzle};
use crate::shared::teaching::judging::{Judgement, hint_stages, judge, remark};
use crate::shared::teaching::{stages::Stage, telling};
use crate::{Host, present};
use minesweeper_core::{Cell, Command, Game, Move, Status};
use minesweeper_solver::{Ask, ClickDrill, Drill};
use minesweeper_ui::{DrillState, Drills, Ring, Sign};

pub fn consider(host: &Host, game: &Game, played: Move) {
    let Some(puzzle) = attempt::puzzle(host) else { return };
    let opens = !game.cells_opened_by(played).is_empty();
    match &*puzzle {
        Puzzle::Drill { drill, .. } if drill.ask() == Ask::Mine && !attempt::is_answered(host) => {
            find_a_mine(host, drill, game, played)
        }
        Puzzle::Clicks(_) if !attempt::is_answered(host) => play_if_right(host, game, played),
        // Elsewhere flags are the player's own notes.
        _ if !opens => host.send(Command::Accept(played)),
        Puzzle::Drill { drill, .. } if drill.ask() == Ask::BestGuess => guess(host, drill, game, played),
        Puzzle::Drill { .. } => find_a_safe_cell(host, game, played),
        Puzzle::Clicks(_) | Puzzle::Trial(..) => play_if_right(host, game, played),
    }
}

/// Follows a move that has changed the board, in the puzzles that take more than one.
pub fn follow(host: &Host, game: &Game) {
    match attempt::puzzle(host).as_deref() {
        Some(Puzzle::Trial(..)) if game.status() == Status::Won => attempt::solve(host),
        Some(Puzzle::Clicks(drill)) if !attempt::is_answered(host) => count_click(host, drill, game),
        _ => {}
    }
}

/// `None` where the coach's hint is the answer already.
pub fn own_hint(puzzle: &Puzzle) -> Option<Vec<Stage>> {
    match puzzle {
        Puzzle::Drill { drill, .. } if drill.ask() == Ask::Mine => {
            Some(Stage::of_proof(drill.explanation().as_ref()))
        }
        Puzzle::Clicks(drill) => Some(vec![fewest_clicks(drill)]),
        Puzzle::Drill { .. } | Puzzle::Trial(..) => None,
    }
}

fn find_a_safe_cell(host: &Host, game: &Game, played: Move) {
    let judgement = judge(game, played);
    if matches!(judgement, Judgement::Right) {
        attempt::solve(host);
        return accept(host, played);
    }
    let mut stages = judgement.objection().unwrap_or_default();
    // Knowing why one cell is a mine does not yet say which is safe.
    if !attempt::is_answered(host) && !matches!(stages.last(), Some(Stage::Move(_))) {
        stages.extend(hint_stages(game).unwrap_or_default());
    }
    object(host, stages);
}

fn find_a_mine(host: &Host, drill: &Drill, game: &Game, played: Move) {
    let cells = game.cells_opened_by(played);
    if !cells.is_empty() {
        let reminder = remark(cells, |scene, _| scene.say(scene.host.ui::<Drills>().get_not_a_mine()));
        return telling::begin(host, vec![reminder]);
    }
    match judge(game, played) {
        Judgement::Right | Judgement::Harmless => {
            if drill.is_answered_by(played) {
                attempt::solve(host);
            }
            accept(host, played);
        }
        wrong => {
            let verdict = wrong.objection().into_iter().flatten().take(1);
            object(host, verdict.chain(Stage::of_proof(drill.explanation().as_ref())).collect());
        }
    }
}

/// The best guess is not played either, because it may be a mine.
fn guess(host: &Host, drill: &Drill, game: &Game, played: Move) {
    match judge(game, played).objection().filter(|_| !drill.is_answered_by(played)) {
        Some(stages) => object(host, stages),
        None => {
            telling::end(host);
            attempt::solve(host);
        }
    }
}

fn play_if_right(host: &Host, game: &Game, played: Move) {
    match judge(game, played) {
        Judgement::Harmless | Judgement::Right => accept(host, played),
        wrong => object(host, wrong.objection().unwrap_or_default()),
    }
}

fn count_click(host: &Host, drill: &ClickDrill, game: &Game) {
    let ui = host.ui::<Drills>();
    let is_open = |&cell| matches!(game.cell(cell), Cell::Open(_));
    ui.set_clicks(ui.get_clicks() + 1);
    ui.set_targets(present::model(
        drill.targets.iter().filter(|cell| !is_open(cell)).map(|&cell| present::place(cell)),
    ));
    if !drill.targets.iter().all(is_open) {
        return;
    }
    if ui.get_clicks() > drill.clicks as i32 {
        object(host, vec![fewest_clicks(drill)]);
    }
    attempt::solve(host);
}

fn fewest_clicks(drill: &ClickDrill) -> Stage {
    let drill = drill.clone();
    Stage::other(move |scene| {
        let ui = scene.host.ui::<Drills>();
        scene.heading = ui.invoke_fewest_heading(drill.clicks as i32);
        scene.say(ui.invoke_fewest_way(!drill.chords.is_empty()));
        scene.sign(&drill.flags, Sign::Mine, false);
        scene.ring(&drill.chords, Ring::Circle);
        if !drill.chords.is_empty() {
            scene.locate(ui.get_chords_name(), &drill.chords);
            scene.locate(ui.get_flags_name(), &drill.flags);
        }
    })
}

fn accept(host: &Host, played: Move) {
    telling::end(host);
    host.send(Command::Accept(played));
}

fn object(host: &Host, stages: Vec<Stage>) {
    if !stages.is_empty() {
        attempt::miss(host, DrillState::Missed);
        telling::begin(host, stages);
    }
}
