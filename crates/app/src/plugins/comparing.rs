//! The replay that is showing beside another: one that was watched before, the player's best, or a file.

use crate::host::{AppCommand, FileRequest, Latest, Layer, Progress};
use crate::present::{figures, scale::Scale, solved_line, time_spent};
use crate::shared::opening;
use crate::shared::reviews::{self, Findings};
use crate::shared::watching::{self, ReplayShown, WatchedGame};
use crate::{Host, present};
use minesweeper_core::rates;
use minesweeper_persistence::{Category, Feat, Field};
use minesweeper_replay::{Content, EXTENSIONS};
use minesweeper_solver::{Review, TimePart};
use minesweeper_ui::{
    Axes, CommandName, ComparedGame, ComparedSide, Comparing, Comparison, Dot, LayerName, Measure, Words,
};
use std::{cell::RefCell, sync::Arc, time::Duration};

const DIALOG: Layer = Layer::dialog(LayerName::Comparison);
const REPLAYS_REMEMBERED: usize = 6;
const MOST_GRID_STEPS: usize = 8;

#[derive(Default)]
struct Comparer {
    /// The replays that were watched or opened, the latest first.
    recent: RefCell<Vec<Arc<WatchedGame>>>,
    /// Those on offer, in the order of the picker.
    offered: RefCell<Vec<Arc<WatchedGame>>>,
    worker: Latest,
}

struct Measured {
    game: Arc<WatchedGame>,
    review: Arc<Review>,
    clicks: u32,
}

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(
            CommandName::Compare,
            |host| host.ui::<Comparing>().get_label(),
            |host| host.spawn(open),
        )
        .enabled(|host| played_game(host).is_some()),
    );
    let ui = host.ui::<Comparing>();
    ui.on_choose(host.handler_with(compare_with));
    ui.on_choose_file(host.handler(|host| host.spawn(open_file)));
    host.listen(|host, ReplayShown(game)| {
        if !watching::is_ideal(host) {
            remember(host, game.clone());
        }
    });
    host.on_layers_changed(|host| {
        if !host.is_open(DIALOG) {
            host.state::<Comparer>().worker.forget();
        }
    });
}

fn played_game(host: &Host) -> Option<Arc<WatchedGame>> {
    watching::watched(host).filter(|_| !watching::is_ideal(host))
}

fn remember(host: &Host, game: Arc<WatchedGame>) {
    let comparer = host.state::<Comparer>();
    let mut recent = comparer.recent.borrow_mut();
    recent.retain(|earlier| earlier.replay.record.id != game.replay.record.id);
    recent.insert(0, game);
    recent.truncate(REPLAYS_REMEMBERED);
}

async fn open(host: &Host) {
    let Some(this) = played_game(host) else { return };
    let category = Category::of(&this.replay.record);
    let best = host.ask_disk(move |store| {
        watching::stored_replay(store, store.bests(category).holder(Field::All, Feat::Time)?.id)
    });
    let best = best.await.map(WatchedGame::new);
    let best_id = best.as_ref().map(|best| best.replay.record.id);
    let comparer = host.state::<Comparer>();
    let mut offered = comparer.recent.borrow().clone();
    offered.extend(
        best.filter(|best| offered.iter().all(|recent| recent.replay.record.id != best.replay.record.id)),
    );
    offered.retain(|other| other.replay.record.id != this.replay.record.id);

    let name = |game: &Arc<WatchedGame>| ComparedGame {
        kind: present::kind(game.replay.record.layout.level(), game.replay.record.mode),
        player: game.replay.player.as_str().into(),
        seconds: present::seconds(game.replay.record.time),
        is_best: Some(game.replay.record.id) == best_id,
    };
    let ui = host.ui::<Comparing>();
    ui.set_this(name(&this));
    ui.set_others(present::model(offered.iter().map(name)));
    comparer.offered.replace(offered);
    host.show_dialog(LayerName::Comparison);
    compare_with(host, 0);
}

async fn open_file(host: &Host) {
    let title = host.ui::<Comparing>().get_file_title();
    let Some(file) = host.choose_file(FileRequest { title, extensions: EXTENSIONS, save_as: None }).await
    else {
        return;
    };
    match opening::read(host, &file).await {
        Some((Content::Replay(replay), _)) => {
            remember(host, WatchedGame::new(replay));
            open(host).await;
        }
        Some(_) => {
            let why = host.ui::<Comparing>().get_not_a_replay();
            host.notify_about_game(host.ui::<Words>().invoke_cannot_open(present::file_name(&file), why));
        }
        None => {}
    }
}

fn compare_with(host: &Host, index: i32) {
    let comparer = host.state::<Comparer>();
    let Some((this, other)) = played_game(host).zip(comparer.offered.borrow().get(index as usize).cloned())
    else {
        return;
    };
    let ui = host.ui::<Comparing>();
    ui.set_chosen(index);
    ui.set_is_ready(false);
    ui.set_progress(0.0);
    let findings = reviews::of(host, &Arc::new(this.replay.record.clone()));
    let both = comparer.worker.ask(move |progress| {
        let others_findings = Findings::new(Arc::new(other.replay.record.clone()));
        Some([measure(this, &findings, &progress)?, measure(other, &others_findings, &progress)?])
    });
    comparer.worker.show_progress(host, |host, share| host.ui::<Comparing>().set_progress(share));
    host.spawn(async move |host| {
        let Some(both) = both.await else { return };
        host.ui::<Comparing>().set_shown(comparison(&both));
        host.ui::<Comparing>().set_is_ready(true);
    });
}

fn measure(game: Arc<WatchedGame>, findings: &Findings, progress: &Progress) -> Option<Measured> {
    game.timeline();
    Some(Measured { review: findings.review(progress)?, clicks: findings.record.clicks(), game })
}

fn comparison([this, other]: &[Measured; 2]) -> Comparison {
    let longest_ms = time_spent::whole_ms(&this.review.time).max(time_spent::whole_ms(&other.review.time));
    let most_solved = solved_line::peak(this.game.timeline()).max(solved_line::peak(other.game.timeline()));
    let across = Scale::covering(0.0, f64::from(longest_ms) / 1000.0, MOST_GRID_STEPS, 0.1);
    let up = Scale::covering(0.0, most_solved.into(), MOST_GRID_STEPS, 1.0);
    let side = |side: &Measured| {
        let end = side.game.timeline().at(Duration::MAX);
        ComparedSide {
            line: solved_line::path(side.game.timeline(), across.value(across.steps), up.value(up.steps)),
            parts: present::model(time_spent::bar(&side.review.time, &TimePart::ALL, longest_ms)),
            seconds: present::brief_seconds(time_spent::whole_ms(&side.review.time)),
            end: Dot {
                x: across.place(end.time.as_secs_f64()),
                y: up.place(end.solved_bbbv.into()),
                stands_apart: false,
            },
            bbbv: end.solved_bbbv as i32,
            pace: figures::text(Measure::Pace, rates::pace(end.solved_bbbv, end.time)),
            clicks: side.clicks as i32,
        }
    };
    Comparison {
        axes: Axes { across: present::model(across.ticks(1)), up: present::model(up.ticks(1)) },
        this: side(this),
        other: side(other),
    }
}
