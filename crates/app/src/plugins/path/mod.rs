//! One way through the lessons, drills and trials, with one step always recommended.

mod advice;
mod marks;
mod pictures;
mod screen;

use crate::Host;
use crate::host::{AppCommand, DesktopEvent, MenuGroup};
use crate::shared::curriculum::PathStep;
use crate::shared::paces;
use crate::shared::requests::{
    DrillsChanged, GamesStudied, HistoryChanged, StepDone, TakeNextStep, TakeStep,
};
use advice::Learner;
use chrono::Utc;
use minesweeper_solver::Paces;
use minesweeper_ui::{CommandName, LayerName, LessonName, YourPath};

/// Enough to show a weakness on Beginner, and few enough to show that it has gone.
const GAMES_WEIGHED: usize = 100;

pub fn install(host: &Host) {
    let ui = host.ui::<YourPath>();
    host.declare(
        AppCommand::new(
            CommandName::YourPath,
            |host| host.ui::<YourPath>().get_label(),
            |host| host.spawn(open),
        )
        .in_menu(MenuGroup::Training, 'y'),
    );
    ui.on_take_first(host.handler(|host| host.post(&TakeStep(PathStep::Lesson(LessonName::FirstGame)))));
    ui.on_take_next(host.handler(|host| host.spawn(take_next)));
    ui.on_take_chosen(host.handler(|host| {
        if let Some(step) = screen::chosen(host) {
            host.post(&TakeStep(step));
        }
    }));
    host.listen(|host, _: &TakeNextStep| host.spawn(take_next));
    host.listen(|host, &TakeStep(step)| {
        marks::note_begun(host, step);
        host.spawn(advise);
    });
    host.listen(|host, &StepDone(step)| {
        marks::note_done(host, step);
        host.spawn(advise);
    });
    host.listen(|host, _: &DrillsChanged| host.spawn(advise));
    host.listen(|host, _: &GamesStudied| host.spawn(advise));
    host.listen(|host, _: &HistoryChanged| host.spawn(advise));
    host.on_desktop_event(|host, event| {
        if *event == DesktopEvent::FirstFrame {
            host.spawn(advise);
        }
    });
    marks::connect(host);
}

async fn learner(host: &Host) -> Learner {
    let book = host.ask_disk(|store| store.drills().book()).await;
    let studies = host.ask_disk(|store| store.recent_studies(GAMES_WEIGHED)).await;
    let weakness =
        Paces::total(&Vec::from_iter(studies.iter().map(paces::of))).weakness().map(|time| time.topic);
    Learner { book, done: marks::done(host), last_stage: marks::last_stage(host), weakness, now: Utc::now() }
}

async fn advise(host: &Host) {
    screen::show_advice(host, &learner(host).await);
}

async fn take_next(host: &Host) {
    host.post(&TakeStep(learner(host).await.advice().0));
}

async fn open(host: &Host) {
    screen::fill(host, &learner(host).await);
    host.show_dialog(LayerName::YourPath);
}
