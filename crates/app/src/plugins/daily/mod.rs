//! One no-guess board for each date, the same for everyone. The first attempt counts.

mod calendar;
mod line;

use crate::host::{AppCommand, MenuGroup, Started, in_background};
use crate::shared::watching;
use crate::{Host, present};
use chrono::{Datelike, Local, NaiveDate};
use minesweeper_core::{Command, Document, Effect, Event, GameId, Provenance, Record, Start, Unranked};
use minesweeper_persistence::DailyResults;
use minesweeper_solver::daily_board;
use minesweeper_ui::{CommandName, Daily, Viewport};
use std::cell::{Cell, RefCell};
use std::iter;

/// How far back the date of a saved game is looked for.
const MOST_DAYS_BACK: usize = 31;

#[derive(Default)]
struct Days {
    results: RefCell<DailyResults>,
    /// The date of the live game, if that is a daily one.
    live: Cell<Option<NaiveDate>>,
    /// The game whose start has been written down.
    begun: Cell<Option<GameId>>,
}

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(CommandName::Daily, |host| host.ui::<Daily>().get_label(), calendar::open)
            .in_menu(MenuGroup::Modes, 'd')
            .over_dialogs(),
    );
    host.listen(|host, _: &Started| {
        if host.launch().daily {
            play(host, today());
        }
    });
    host.ui::<Daily>().on_copy_live(host.handler(|host| {
        if let Some(date) = host.state::<Days>().live.get() {
            calendar::copy(host, date);
        }
    }));
    calendar::connect(host);
    line::connect(host);
    host.observe(follow);
    host.on_change(show);
}

fn today() -> NaiveDate {
    Local::now().date_naive()
}

fn play(host: &Host, date: NaiveDate) {
    let results = host.ask_disk(|store| store.daily_results());
    let board = in_background(move || daily_board(date));
    host.spawn(async move |host| {
        let days = host.state::<Days>();
        days.results.replace(results.await);
        let first = days.results.borrow().days.get(&date).map(|attempt| attempt.id);
        if first.is_some() && first == host.unfinished_game() {
            host.close(calendar::DIALOG);
            return watching::show_live_game(host);
        }
        if let Some(id) = first
            && let Some(game) = host.ask_disk(move |store| store.saved_game(|game| game.id == id)).await
        {
            return host.send(Command::Restore(game));
        }
        let day = date.num_days_from_ce();
        let counts = first.is_none();
        match board.await {
            Ok(board) => host.send(Command::OpenDaily { board, day, counts }),
            Err(_) => host.notify(host.ui::<Daily>().get_no_board()),
        }
    });
}

fn follow(host: &Host, event: &Event, document: &Document) {
    let days = host.state::<Days>();
    let id = document.id();
    match event {
        Event::Ended(game) if game.record.mode.is_daily() => {
            let game = game.clone();
            load(host, host.ask_disk(move |store| store.finish_daily(&game)));
        }
        _ if !document.mode().is_daily() || !document.is_live() => {}
        // One that was tried again or taken up from a replay may be of any date.
        Event::Shown(Start::New) => days.live.set(None),
        &Event::DayChosen(day) => {
            days.live.set(NaiveDate::from_num_days_from_ce_opt(day));
            let start = document.marked_start().map(present::place).unwrap_or_default();
            host.ui::<Viewport>().invoke_go_to(start);
        }
        Event::Shown(Start::Restored) => {
            days.begun.set(Some(id));
            if let Some(game) = document.unfinished(host.now()) {
                take_up(host, game);
            }
        }
        Event::Played(_, Effect::Opened(_)) if days.begun.replace(Some(id)) != Some(id) => {
            if let Some((date, game)) = days.live.get().zip(document.unfinished(host.now())) {
                begin(host, date, game);
            }
        }
        _ => {}
    }
}

/// Finds the date of a restored game. A kill may have come after it was saved and before its attempt was noted.
fn take_up(host: &Host, game: Record) {
    let results = host.ask_disk(|store| store.daily_results());
    host.spawn(async move |host| {
        let days = host.state::<Days>();
        let id = game.id;
        days.results.replace(results.await);
        days.live.set(days.results.borrow().date_of(id));
        if days.live.get().is_some() || game.provenance != Provenance::Ranked {
            return;
        }
        let board = game.layout;
        let is_its_date = move |&date: &NaiveDate| daily_board(date).is_ok_and(|daily| daily == board);
        let mut dates = iter::successors(Some(today()), NaiveDate::pred_opt).take(MOST_DAYS_BACK);
        let date = in_background(move || dates.find(is_its_date)).await;
        let Some(game) = host.read(|document| document.unfinished(host.now())).filter(|game| game.id == id)
        else {
            return;
        };
        days.live.set(date);
        match date {
            Some(date) => begin(host, date, game),
            None => host.send(Command::Assist(Unranked::KnownBoard)),
        }
    });
}

fn begin(host: &Host, date: NaiveDate, game: Record) {
    let id = game.id;
    let results = host.ask_disk(move |store| {
        // The game goes first, so that no kill can use up the attempt and leave nothing to resume.
        store.save_game(&game);
        store.begin_daily(date, id, date < today())
    });
    host.spawn(async move |host| {
        let results = results.await;
        // Another running copy may have begun this board since it was opened here.
        if results.date_of(id).is_none()
            && host.read(|document| document.id() == id && document.unranked().is_none())
        {
            host.send(Command::Assist(Unranked::Retried));
        }
        host.state::<Days>().results.replace(results);
    });
}

fn load(host: &Host, results: impl Future<Output = DailyResults> + 'static) {
    host.spawn(async |host| drop(host.state::<Days>().results.replace(results.await)));
}

fn show(host: &Host, document: &Document) {
    let ui = host.ui::<Daily>();
    let days = host.state::<Days>();
    let date = days.live.get().filter(|_| document.is_live() && document.mode().is_daily());
    ui.set_is_showing(date.is_some());
    ui.set_awaits_start(document.marked_start().is_some());
    if let Some(date) = date {
        ui.set_start(document.marked_start().map(present::place).unwrap_or_default());
        ui.set_live(calendar::day(host, date));
    }
    if date.is_some() || document.game().opened() == 0 {
        ui.set_streak(days.results.borrow().streak(today()) as i32);
    }
}
