//! Judges the moves in a drill, and keeps the streak and the time.

use super::{sitting, supply::Question, tenths};
use crate::Host;
use crate::teaching::judging::{Judgement, judge, without_question_marks};
use crate::teaching::{stages::Stage, telling};
use chrono::Utc;
use minesweeper_core::{Command, Event, Game, Move};
use minesweeper_persistence::DrillAnswer;
use minesweeper_solver::{analyze, explained_hint};
use minesweeper_ui::{DrillSitting, DrillState};
use slint::{Timer, TimerMode, ToSharedString};
use std::{cell::RefCell, ops::ControlFlow, time::Duration};

/// The drill on the board. Only the first thing that happens to it counts.
pub struct Try {
    question: Question,
    began: Duration,
}

#[derive(Default)]
struct Answers {
    current: RefCell<Option<Try>>,
    clock: Timer,
}

impl Try {
    pub fn new(question: Question, began: Duration) -> Self {
        Self { question, began }
    }
}

pub fn install(host: &Host) {
    host.observe(|host, event, document| {
        if let Event::Proposed(played) = event
            && state(host).is_some()
        {
            consider(host, document.game(), without_question_marks(*played));
        }
    });
    // An exercise has no rank to lose, so the document raises no event for help.
    host.add_gate(|host, command| {
        if matches!(command, Command::AssistBy(_)) && state(host) == Some(DrillState::Asking) {
            conclude(host, DrillState::Helped);
        }
        true
    });
}

pub fn listen(host: &Host, current: Try) {
    let answers = host.state::<Answers>();
    answers.current.replace(Some(current));
    answers.clock.start(TimerMode::Repeated, Duration::from_secs(1), host.handler(show_time));
    host.ui::<DrillSitting>().set_state(DrillState::Asking);
    show_time(host);
}

pub fn stop_listening(host: &Host) {
    let answers = host.state::<Answers>();
    answers.current.take();
    answers.clock.stop();
}

pub fn reset(host: &Host) {
    stop_listening(host);
    let ui = host.ui::<DrillSitting>();
    ui.set_streak(0);
    ui.set_solved(0);
    ui.set_answered(0);
}

pub fn give_up(host: &Host) {
    if state(host) == Some(DrillState::Asking) {
        conclude(host, DrillState::Wrong);
    }
}

fn state(host: &Host) -> Option<DrillState> {
    let is_listening = host.state::<Answers>().current.borrow().is_some();
    is_listening.then(|| host.ui::<DrillSitting>().get_state())
}

fn consider(host: &Host, game: &Game, played: Move) {
    let ui = host.ui::<DrillSitting>();
    let is_found = matches!(ui.get_state(), DrillState::Solved | DrillState::Found);
    if is_found {
        sitting::advance_soon(host);
    }
    // Flags are the player's own notes. Only opening a cell answers.
    if game.cells_opened_by(played).is_empty() {
        return host.send(Command::Accept(played));
    }
    match (judge(game, played), ui.get_state()) {
        (Judgement::Right, state) => {
            telling::end(host);
            host.send(Command::Accept(played));
            match state {
                DrillState::Asking => conclude(host, DrillState::Solved),
                DrillState::Solved => {}
                _ => ui.set_state(DrillState::Found),
            }
            sitting::advance_soon(host);
        }
        (Judgement::Wrong(stages), _) if !is_found => {
            give_up(host);
            ui.set_state(DrillState::Wrong);
            telling::begin(host, ending_on_the_answer(stages, game));
        }
        _ => {}
    }
}

/// Knowing why one cell is a mine does not yet say which is safe.
fn ending_on_the_answer(mut stages: Vec<Stage>, game: &Game) -> Vec<Stage> {
    let position = game.position();
    let hint = || explained_hint(&position, &analyze(&position).ok()?, |_| ControlFlow::Continue(())).ok()?;
    if !matches!(stages.last(), Some(Stage::Move(_))) {
        stages.extend(hint().into_iter().flat_map(Stage::of_hint));
    }
    stages
}

/// Counts the drill on the board as solved, or as missed in some way.
fn conclude(host: &Host, state: DrillState) {
    let answers = host.state::<Answers>();
    let Some(Try { question, began }) = &*answers.current.borrow() else { return };
    let time = host.now().saturating_sub(*began);
    let is_solved = state == DrillState::Solved;
    let ui = host.ui::<DrillSitting>();
    let streak = if is_solved { ui.get_streak() + 1 } else { 0 };
    answers.clock.stop();
    ui.set_state(state);
    ui.set_seconds(tenths(time));
    ui.set_streak(streak);
    ui.set_solved(ui.get_solved() + i32::from(is_solved));
    ui.set_answered(ui.get_answered() + 1);

    let answer =
        if is_solved { DrillAnswer::solved(Utc::now(), time) } else { DrillAnswer::missed(Utc::now()) };
    let (topic, shape) = (question.topic, question.shape.clone());
    host.on_disk(move |store| match shape {
        Some(shape) => {
            store.drills().answer_own(&shape, answer);
            // A streak through mixed drills is no streak at this topic.
            store.drills().answer(topic.name(), answer, 0);
        }
        None => store.drills().answer(topic.name(), answer, streak.unsigned_abs()),
    });
}

fn show_time(host: &Host) {
    if let Some(current) = &*host.state::<Answers>().current.borrow() {
        let seconds = host.now().saturating_sub(current.began).as_secs_f32().round();
        host.ui::<DrillSitting>().set_seconds(seconds.to_shared_string());
    }
}
