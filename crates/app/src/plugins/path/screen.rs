//! Hands the stages, their steps and the advice to the interface.

use super::{advice::Learner, pictures};
use crate::shared::curriculum::{PathStep, STAGES, Subject};
use crate::{Host, present};
use minesweeper_persistence::TopicRecord;
use minesweeper_solver::Topic;
use minesweeper_ui::{OwnDrillsView, PathStage, StageView, StepView, YourPath};

const OWN_STAGE: (PathStage, &[PathStep]) = (PathStage::OwnMistakes, &[PathStep::OwnMistakes]);

pub fn show_advice(host: &Host, learner: &Learner) {
    let ui = host.ui::<YourPath>();
    let (step, reason) = learner.advice();
    ui.set_next(step.name());
    ui.set_reason(reason);
    ui.set_is_begun(learner.has_begun());
}

pub fn fill(host: &Host, learner: &Learner) {
    let ui = host.ui::<YourPath>();
    let shown = stages().take(STAGES.len() + usize::from(!learner.book.own.is_empty()));
    ui.set_stages(present::model(shown.map(|(stage, steps)| StageView {
        stage,
        done: steps.iter().filter(|&&step| learner.is_done(step)).count() as i32,
        steps: present::model(steps.iter().map(|&step| step_view(learner, step))),
    })));
    ui.set_own(own_view(learner));
    ui.set_to_master(TopicRecord::TO_MASTER as i32);
    ui.set_recent(TopicRecord::RECENT as i32);
    show_advice(host, learner);

    let next = learner.advice().0;
    for (stage, (_, steps)) in (0..).zip(stages()) {
        if let Some(step) = steps.iter().position(|&step| step == next) {
            ui.set_chosen_stage(stage);
            ui.set_chosen_step(step as i32);
        }
    }
}

pub fn chosen(host: &Host) -> Option<PathStep> {
    let ui = host.ui::<YourPath>();
    let (_, steps) = stages().nth(ui.get_chosen_stage() as usize)?;
    steps.get(ui.get_chosen_step() as usize).copied()
}

fn stages() -> impl Iterator<Item = (PathStage, &'static [PathStep])> {
    STAGES.into_iter().chain([OWN_STAGE])
}

fn step_view(learner: &Learner, step: PathStep) -> StepView {
    let view = StepView { name: step.name(), is_done: learner.is_done(step), ..StepView::default() };
    let PathStep::Round(subject) = step else { return view };
    let record = learner.record(subject);
    StepView {
        picture: match subject {
            Subject::Reasoning(Topic::Pattern(pattern)) => pictures::of(pattern),
            Subject::Reasoning(_) | Subject::FewestClicks => Default::default(),
        },
        solved: record.solved() as i32,
        tried: record.recent.len() as i32,
        losses: record.losses.try_into().unwrap_or(i32::MAX),
        best_streak: record.best_streak.try_into().unwrap_or(i32::MAX),
        usual_seconds: record.usual_time().map(present::tenths).unwrap_or_default(),
        ..view
    }
}

fn own_view(learner: &Learner) -> OwnDrillsView {
    let waits = learner.book.own.iter().map(|own| own.wait(learner.now)).filter(|wait| !wait.is_zero());
    OwnDrillsView {
        due: learner.due() as i32,
        minutes_to_next: waits.min().map_or(0, |wait| wait.as_secs().div_ceil(60) as i32),
    }
}
