//! What the settings keep of the path: the lessons and trials that are done, and where the player left it.

use crate::Host;
use crate::host::Section;
use crate::shared::curriculum::{PathStep, STAGES};
use minesweeper_core::{Event, Outcome};
use minesweeper_solver::Idea;
use minesweeper_ui::{LessonName, PathStage, YourPath};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The panel stops offering the first lesson once the player has finished this many games.
const GAMES_ON_OFFER: u8 = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Marks {
    /// How many more games the offer stays for.
    offer_games: u8,
    /// A key for each step, so that two copies of the game do not overwrite each other's.
    done: BTreeMap<String, bool>,
    stage: String,
}

impl Section for Marks {
    const NAME: &str = "lessons";
}

impl Default for Marks {
    fn default() -> Self {
        Self { offer_games: GAMES_ON_OFFER, done: BTreeMap::new(), stage: String::new() }
    }
}

pub fn connect(host: &Host) {
    let ui = host.ui::<YourPath>();
    ui.set_is_offered(host.setting::<Marks>().offer_games > 0);
    ui.on_decline(host.handler(|host| offer_for(host, 0)));
    host.observe(|host, event, _| {
        if matches!(event, Event::Ended(summary) if summary.outcome != Outcome::Abandoned) {
            offer_for(host, host.setting::<Marks>().offer_games.saturating_sub(1));
        }
    });
}

pub fn note_begun(host: &Host, step: PathStep) {
    offer_for(host, 0);
    if let Some(stage) = stored_stage(step.stage()) {
        host.change_setting(|marks: &mut Marks| marks.stage = stage.into());
    }
}

pub fn note_done(host: &Host, step: PathStep) {
    host.change_setting(|marks: &mut Marks| {
        marks.done.extend(stored_step(step).map(|name| (name.into(), true)))
    });
}

pub fn done(host: &Host) -> Vec<PathStep> {
    let done = host.setting::<Marks>().done;
    PathStep::all().filter(|&step| stored_step(step).and_then(|name| done.get(name)) == Some(&true)).collect()
}

pub fn last_stage(host: &Host) -> Option<PathStage> {
    let name = host.setting::<Marks>().stage;
    STAGES.iter().map(|&(stage, _)| stage).find(|&stage| stored_stage(stage) == Some(&name))
}

fn offer_for(host: &Host, games: u8) {
    host.change_setting(|marks: &mut Marks| marks.offer_games = games);
    host.ui::<YourPath>().set_is_offered(games > 0);
}

/// The file of drills keeps the rounds.
fn stored_step(step: PathStep) -> Option<&'static str> {
    Some(match step {
        PathStep::Lesson(LessonName::FirstGame) => "first",
        PathStep::Lesson(LessonName::OneNumber) => "one-number",
        PathStep::Lesson(LessonName::OneOne) => "1-1",
        PathStep::Lesson(LessonName::OneTwo) => "1-2",
        PathStep::Lesson(LessonName::OneTwoOne) => "1-2-1",
        PathStep::Lesson(LessonName::Reducing) => "reducing",
        PathStep::Lesson(LessonName::Corners) => "corners",
        PathStep::Lesson(LessonName::Counting) => "counting",
        PathStep::Lesson(LessonName::Guessing) => "guessing",
        PathStep::Lesson(LessonName::Speed) => "speed",
        PathStep::Trial(Idea::OneNumber) => "one-number-trial",
        PathStep::Trial(Idea::TwoNumbers) => "two-numbers-trial",
        PathStep::Trial(Idea::Rows) => "rows-trial",
        PathStep::Trial(Idea::Corners) => "corners-trial",
        PathStep::Trial(Idea::Counting) => "counting-trial",
        PathStep::Round(_) | PathStep::OwnMistakes => return None,
    })
}

fn stored_stage(stage: PathStage) -> Option<&'static str> {
    Some(match stage {
        PathStage::FirstGame => "first",
        PathStage::OneNumber => "one-number",
        PathStage::TwoNumbers => "two-numbers",
        PathStage::Rows => "rows",
        PathStage::Corners => "corners",
        PathStage::Counting => "counting",
        PathStage::Guessing => "guessing",
        PathStage::Speed => "speed",
        PathStage::OwnMistakes => return None,
    })
}
