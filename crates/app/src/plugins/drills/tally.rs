//! Counts a round's answers, stores them, and sums them up.

use super::supply::Puzzle;
use crate::shared::curriculum::{PathStep, Subject};
use crate::shared::requests::{DrillsChanged, StepDone};
use crate::{Host, present};
use chrono::Utc;
use minesweeper_core::rates;
use minesweeper_persistence::DrillAnswer;
use minesweeper_ui::{Drills, RoundResult};
use std::{cell::RefCell, time::Duration};

#[derive(Default)]
struct Tally {
    /// Those of the puzzles that were solved.
    times: Vec<Duration>,
    missed: Vec<Puzzle>,
    streak: u32,
    /// A puzzle whose answer has been shown says nothing of the player, so it is not stored.
    is_repeat: bool,
}

pub fn begin(host: &Host, is_repeat: bool) {
    host.state::<RefCell<Tally>>().replace(Tally { is_repeat, ..Tally::default() });
    host.ui::<Drills>().set_solved(0);
}

/// `time` is `None` for a miss.
pub fn add(host: &Host, puzzle: &Puzzle, time: Option<Duration>) {
    let tally = host.state::<RefCell<Tally>>();
    let mut tally = tally.borrow_mut();
    tally.streak = if time.is_some() { tally.streak + 1 } else { 0 };
    tally.times.extend(time);
    tally.missed.extend(time.is_none().then(|| puzzle.clone()));
    host.ui::<Drills>().set_solved(tally.times.len() as i32);
    if !tally.is_repeat {
        store(host, puzzle, time, tally.streak);
    }
}

pub fn missed(host: &Host) -> Vec<Puzzle> {
    host.state::<RefCell<Tally>>().borrow().missed.clone()
}

pub async fn result(host: &Host, step: PathStep) -> RoundResult {
    let book = host.ask_disk(|store| store.drills().book()).await;
    let record =
        if let PathStep::Round(subject) = step { book.topics.get(subject.stored_name()) } else { None };
    let tally = host.state::<RefCell<Tally>>();
    let tally = tally.borrow();
    RoundResult {
        usual_seconds: rates::median(tally.times.clone()).map(present::tenths).unwrap_or_default(),
        is_mastered: record.is_some_and(|record| record.is_mastered()),
        is_repeat: tally.is_repeat,
    }
}

fn store(host: &Host, puzzle: &Puzzle, time: Option<Duration>, streak: u32) {
    let (subject, own) = match puzzle {
        Puzzle::Drill { topic, own, .. } => (Subject::Reasoning(*topic), own.clone()),
        Puzzle::Clicks(_) => (Subject::FewestClicks, None),
        Puzzle::Trial(idea, _) if time.is_some() => return host.post(&StepDone(PathStep::Trial(*idea))),
        Puzzle::Trial(..) => return,
    };
    let answer = time.map_or(DrillAnswer::missed(Utc::now()), |time| DrillAnswer::solved(Utc::now(), time));
    host.on_disk(move |store| {
        // A streak through mixed drills is no streak at this topic.
        store.drills().answer(subject.stored_name(), answer, if own.is_some() { 0 } else { streak });
        if let Some(own) = own {
            store.drills().answer_own(&own.shape, answer);
        }
    });
    host.post(&DrillsChanged);
}
