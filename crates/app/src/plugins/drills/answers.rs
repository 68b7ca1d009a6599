//! Judges the moves in a drill, and keeps the streak and the time.

use super::{supply::Question, tenths};
use crate::Host;
use crate::shared::teaching::judging::{Judgement, hint_stages, judge, without_question_marks};
use crate::shared::teaching::{stages::Stage, telling};
use chrono::Utc;
use minesweeper_core::{Command, Event, Game, Move};
use minesweeper_persistence::DrillAnswer;
use minesweeper_ui::{DrillSitting, DrillState};
use slint::{Timer, TimerMode, ToSharedString};
use std::{cell::RefCell, time::Duration};

/// The drill on the board. Only the first thing that happens to it counts.
pub struct Attempt {
    question: Question,
    began: Duration,
    /// Since when a dialog has been over it.
    covered: Option<Duration>,
}

#[derive(Default)]
struct Answers {
    current: RefCell<Option<Attempt>>,
    clock: Timer,
}

impl Attempt {
    pub fn new(question: Question, began: Duration) -> Self {
        Self { question, began, covered: None }
    }

    fn time(&self, now: Duration) -> Duration {
        self.covered.unwrap_or(now).saturating_sub(self.began)
    }

    fn set_covered(&mut self, is_covered: bool, now: Duration) {
        self.began = now.saturating_sub(self.time(now));
        self.covered = is_covered.then_some(now);
    }
}

pub fn install(host: &Host) {
    host.observe(|host, event, _| {
        if matches!(event, Event::Assisted) && state(host) == Some(DrillState::Asking) {
            conclude(host, DrillState::Helped);
        }
    });
    host.on_layers_changed(hold_time_under_dialogs);
}

pub fn listen(host: &Host, current: Attempt) {
    let answers = host.state::<Answers>();
    answers.current.replace(Some(current));
    hold_time_under_dialogs(host);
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

/// Whether the player has opened a safe cell of the drill on the board, at the first try or a later one.
pub fn is_found(host: &Host) -> bool {
    matches!(state(host), Some(DrillState::Solved | DrillState::Found))
}

pub fn consider(host: &Host, game: &Game, played: Move) {
    let Some(state) = state(host) else { return };
    let ui = host.ui::<DrillSitting>();
    let played = without_question_marks(played);
    // Flags are the player's own notes. Only opening a cell answers.
    if game.cells_opened_by(played).is_empty() {
        return host.send(Command::Accept(played));
    }
    match judge(game, played) {
        Judgement::Right => {
            telling::end(host);
            host.send(Command::Accept(played));
            match state {
                DrillState::Asking => conclude(host, DrillState::Solved),
                DrillState::Solved => {}
                _ => ui.set_state(DrillState::Found),
            }
        }
        Judgement::Wrong(stages) if !is_found(host) => {
            give_up(host);
            ui.set_state(DrillState::Wrong);
            telling::begin(host, ending_on_the_answer(stages, game));
        }
        _ => {}
    }
}

/// Knowing why one cell is a mine does not yet say which is safe.
fn ending_on_the_answer(mut stages: Vec<Stage>, game: &Game) -> Vec<Stage> {
    if !matches!(stages.last(), Some(Stage::Move(_))) {
        stages.extend(hint_stages(game).unwrap_or_default());
    }
    stages
}

/// Counts the drill on the board as solved, or as missed in some way.
fn conclude(host: &Host, state: DrillState) {
    let answers = host.state::<Answers>();
    let Some(current) = &*answers.current.borrow() else { return };
    let (question, time) = (&current.question, current.time(host.now()));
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

fn hold_time_under_dialogs(host: &Host) {
    if let Some(current) = &mut *host.state::<Answers>().current.borrow_mut() {
        current.set_covered(host.has_dialog(), host.now());
    }
}

fn show_time(host: &Host) {
    if let Some(current) = &*host.state::<Answers>().current.borrow() {
        let seconds = current.time(host.now()).as_secs_f32().round();
        host.ui::<DrillSitting>().set_seconds(seconds.to_shared_string());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper_solver::Topic;

    #[test]
    fn time_under_a_dialog_does_not_count() {
        let (drill, at) = (".*.*./-----".parse().unwrap(), Duration::from_secs);
        let question =
            Question { drill, topic: Topic::MineCount, shape: None, lost: None, is_disguised: false };
        let mut current = Attempt::new(question, at(10));
        current.set_covered(true, at(13));
        current.set_covered(true, at(20));
        assert_eq!(current.time(at(30)), at(3));
        current.set_covered(false, at(40));
        assert_eq!(current.time(at(42)), at(5));
    }
}
