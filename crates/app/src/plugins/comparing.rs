//! The replay that is showing beside another: one that was watched before, the player's best, or a file.

use crate::host::{AppCommand, FileRequest, Latest, Layer, Progress, SlowWork};
use crate::present::{scale::Scale, solved_line, time_spent};
use crate::shared::reviews::{self, Findings};
use crate::shared::{opening, watching};
use crate::{Host, present};
use minesweeper_core::{Event, Start, Timeline};
use minesweeper_persistence::{Category, Feat, Field};
use minesweeper_replay::{Content, EXTENSIONS, Replay};
use minesweeper_solver::{Review, TimePart};
use minesweeper_ui::{
    Axes, CommandName, ComparedGame, ComparedSide, Comparing, Comparison, LayerName, Words,
};
use std::{cell::RefCell, rc::Rc, sync::Arc, time::Duration};

const DIALOG: Layer = Layer::dialog(LayerName::Comparison);
const REPLAYS_REMEMBERED: usize = 6;
const MOST_GRID_STEPS: usize = 8;

#[derive(Default)]
struct Comparer {
    /// The replays that were watched or opened, the latest first.
    recent: RefCell<Vec<Rc<Replay>>>,
    /// Those on offer, in the order of the picker.
    offered: RefCell<Vec<Rc<Replay>>>,
    work: SlowWork,
    worker: Latest,
}

struct Measured {
    timeline: Timeline,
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
    host.observe(|host, event, _| {
        if let (Event::Shown(Start::Replay), Some(replay)) = (event, played_game(host)) {
            remember(host, replay);
        }
    });
    host.on_layers_changed(|host| {
        if !host.is_open(DIALOG) {
            host.state::<Comparer>().work.end();
        }
    });
}

fn played_game(host: &Host) -> Option<Rc<Replay>> {
    watching::watched(host).filter(|_| !watching::is_ideal(host))
}

fn remember(host: &Host, replay: Rc<Replay>) {
    let comparer = host.state::<Comparer>();
    let mut recent = comparer.recent.borrow_mut();
    recent.retain(|earlier| earlier.record.id != replay.record.id);
    recent.insert(0, replay);
    recent.truncate(REPLAYS_REMEMBERED);
}

async fn open(host: &Host) {
    let Some(this) = played_game(host) else { return };
    let category = Category::new(this.record.layout.level(), this.record.mode);
    let best = host.ask_disk(move |store| {
        watching::stored_replay(store, store.bests(category).holder(Field::All, Feat::Time)?.id)
    });
    let best = best.await.map(Rc::new);
    let best_id = best.as_ref().map(|best| best.record.id);
    let comparer = host.state::<Comparer>();
    let mut offered = comparer.recent.borrow().clone();
    offered.extend(best.filter(|best| offered.iter().all(|recent| recent.record.id != best.record.id)));
    offered.retain(|other| other.record.id != this.record.id);

    let name = |replay: &Rc<Replay>| ComparedGame {
        kind: present::kind(replay.record.layout.level(), replay.record.mode),
        player: replay.player.as_str().into(),
        seconds: present::seconds(replay.record.time),
        is_best: Some(replay.record.id) == best_id,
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
            remember(host, Rc::new(replay));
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
    let other = comparer.offered.borrow().get(index as usize).map(|other| Replay::clone(other));
    let Some((this, other)) = played_game(host).map(Rc::unwrap_or_clone).zip(other) else { return };
    let ui = host.ui::<Comparing>();
    ui.set_chosen(index);
    ui.set_is_ready(false);
    ui.set_progress(0.0);
    let findings = reviews::of(host, &Arc::new(this.record.clone()));
    let progress = comparer.work.begin(host, |host, share| host.ui::<Comparing>().set_progress(share));
    let both = comparer.worker.ask(move || {
        let others_findings = Findings::new(Arc::new(other.record.clone()));
        Some([measure(&this, &findings, &progress)?, measure(&other, &others_findings, &progress)?])
    });
    host.spawn(async move |host| {
        let Some(both) = both.await else { return };
        comparer.work.end();
        host.ui::<Comparing>().set_shown(comparison(&both));
        host.ui::<Comparing>().set_is_ready(true);
    });
}

fn measure(replay: &Replay, findings: &Findings, progress: &Progress) -> Option<Measured> {
    Some(Measured {
        review: findings.review(progress)?,
        timeline: replay.timeline(),
        clicks: replay.record.clicks(),
    })
}

fn comparison([this, other]: &[Measured; 2]) -> Comparison {
    let longest_ms = time_spent::whole_ms(&this.review.time).max(time_spent::whole_ms(&other.review.time));
    let most_solved = solved_line::peak(&this.timeline).max(solved_line::peak(&other.timeline));
    let across = Scale::covering(0.0, f64::from(longest_ms) / 1000.0, MOST_GRID_STEPS, 0.1);
    let up = Scale::covering(0.0, most_solved.into(), MOST_GRID_STEPS, 1.0);
    let side = |game: &Measured| {
        let end = game.timeline.at(Duration::MAX);
        ComparedSide {
            line: solved_line::path(&game.timeline, across.value(across.steps), up.value(up.steps)),
            parts: present::model(time_spent::bar(&game.review.time, &TimePart::ALL, longest_ms)),
            seconds: present::brief_seconds(time_spent::whole_ms(&game.review.time)),
            bbbv: end.solved_bbbv as i32,
            clicks: game.clicks as i32,
        }
    };
    Comparison {
        axes: Axes { across: present::model(across.ticks(1)), up: present::model(up.ticks(1)) },
        this: side(this),
        other: side(other),
    }
}
