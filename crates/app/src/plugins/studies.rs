//! Works out where each game's time went and stores it: as a game ends, and for the whole history on request.

use crate::Host;
use crate::host::{Progress, StoreJob, to_the_end};
use crate::shared::paces;
use crate::shared::requests::{GamesStudied, StudyGames};
use crate::shared::reviews::{self, BoardFindings};
use minesweeper_core::{Event, Outcome, Record, Status, Summary};
use minesweeper_persistence::Study;
use minesweeper_ui::Studies;
use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[derive(Default)]
struct Studying {
    job: StoreJob,
    games: Arc<AtomicUsize>,
    /// It may be asked for again while it runs, for games that have come since.
    is_wanted: Cell<bool>,
}

pub fn install(host: &Host) {
    host.observe(|host, event, _| match event {
        Event::Ended(game) if game.outcome != Outcome::Abandoned && reviews::is_small(&game.record) => {
            study_new_game(host, game);
        }
        _ => {}
    });
    host.listen(|host, _: &StudyGames| host.spawn(study_history));
}

fn study_new_game(host: &Host, game: &Summary) {
    let findings = reviews::of(host, &game.record);
    let is_won = game.outcome == Outcome::Won;
    host.spawn(async move |host| {
        let studied = host.ask_beside_disk(move |store| {
            let Some(review) = findings.review(&Progress::default()) else { return };
            let fewest = is_won.then(|| findings.board.fewest_clicks_if_quick()).flatten();
            store.add_study(findings.record.id, paces::study(&review.time.paces, fewest.as_deref()));
        });
        studied.await;
        host.post(&GamesStudied);
    });
}

async fn study_history(host: &Host) {
    let studying = host.state::<Studying>();
    studying.is_wanted.set(true);
    while !studying.job.is_running() && studying.is_wanted.take() {
        let games = studying.games.clone();
        games.store(0, Relaxed);
        let studied = studying.job.run(host, show, move |store, progress| {
            let mut report = progress.reporter();
            store.study_games(study_stored_game, |done, total| {
                games.store(total, Relaxed);
                report(done as f32 / total.max(1) as f32)
            })
        });
        if studied.await > 0 {
            host.post(&GamesStudied);
        }
        host.ui::<Studies>().set_total(0);
    }
}

fn study_stored_game(record: &Record) -> Study {
    let paces = reviews::is_small(record).then(|| minesweeper_solver::paces(record, to_the_end).ok());
    let is_won = record.play_through(|_, _, _| {}).status() == Status::Won;
    let fewest = is_won.then(|| BoardFindings::new(record.layout.clone()).fewest_clicks_if_quick()).flatten();
    paces::study(&paces.flatten().unwrap_or_default(), fewest.as_deref())
}

fn show(host: &Host, share: f32) {
    let games = host.state::<Studying>().games.load(Relaxed);
    let ui = host.ui::<Studies>();
    ui.set_done((share * games as f32).round() as i32);
    ui.set_total(games as i32);
}
