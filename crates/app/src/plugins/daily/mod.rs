//! One no-guess board for each date, the same for everyone. The first attempt counts.

mod calendar;

use crate::host::{AppCommand, MenuGroup, Started, in_background};
use crate::{Host, present};
use chrono::{Local, NaiveDate};
use minesweeper_core::{Command, Document, Effect, Event, GameId, Start, Unranked};
use minesweeper_persistence::DailyResults;
use minesweeper_solver::daily_board;
use minesweeper_ui::{CommandName, Daily, Viewport};
use std::cell::{Cell, RefCell};

#[derive(Default)]
struct Days {
    results: RefCell<DailyResults>,
    /// The date of the board that was last asked for, and of the live game if that is a daily one.
    asked_for: Cell<Option<NaiveDate>>,
    live: Cell<Option<NaiveDate>>,
    /// The game whose start has been written down.
    begun: Cell<Option<GameId>>,
}

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(CommandName::Daily, |host| host.ui::<Daily>().get_label(), calendar::open)
            .in_menu(MenuGroup::Lessons, 'a')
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
            return host.show_live_game();
        }
        match board.await {
            Ok(board) => {
                days.asked_for.set(Some(date));
                host.send(Command::OpenDaily { board, counts: first.is_none() });
            }
            Err(_) => host.notify(host.ui::<Daily>().get_no_board()),
        }
    });
}

fn follow(host: &Host, event: &Event, document: &Document) {
    let days = host.state::<Days>();
    let id = document.id();
    // The player may have refused to leave their game. Any board that shows clears the date that
    // was asked for, so that it cannot be given to a later game.
    let asked_for = if let Event::Shown(_) = event { days.asked_for.take() } else { None };
    match event {
        Event::Ended(game) if game.record.variant.is_daily() => {
            let game = game.clone();
            load(host, host.ask_disk(move |store| store.finish_daily(&game)), |_| {});
        }
        _ if !document.variant().is_daily() || !document.is_live() => {}
        Event::Shown(Start::New) => match document.marked_start() {
            Some(start) => {
                days.live.set(asked_for);
                host.ui::<Viewport>().invoke_go_to(present::place(start));
            }
            // It was tried again or taken up from a replay, which may be of any date.
            None => days.live.set(None),
        },
        Event::Shown(Start::Restored) => {
            days.begun.set(Some(id));
            load(host, host.ask_disk(|store| store.daily_results()), move |days| {
                days.live.set(days.results.borrow().date_of(id));
            });
        }
        Event::Played(_, Effect::Opened(_)) if days.begun.replace(Some(id)) != Some(id) => {
            if let Some(date) = days.live.get() {
                begin(host, date, id);
            }
        }
        _ => {}
    }
}

fn begin(host: &Host, date: NaiveDate, id: GameId) {
    let results = host.ask_disk(move |store| store.begin_daily(date, id, date < today()));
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

fn load(
    host: &Host,
    results: impl Future<Output = DailyResults> + 'static,
    then: impl FnOnce(&Days) + 'static,
) {
    host.spawn(async |host| {
        let days = host.state::<Days>();
        days.results.replace(results.await);
        then(&days);
    });
}

fn show(host: &Host, document: &Document) {
    let ui = host.ui::<Daily>();
    let days = host.state::<Days>();
    let date = days.live.get().filter(|_| document.is_live() && document.variant().is_daily());
    ui.set_is_showing(date.is_some());
    ui.set_awaits_start(document.marked_start().is_some());
    if let Some(date) = date {
        ui.set_start(document.marked_start().map(present::place).unwrap_or_default());
        ui.set_live(calendar::day(host, date));
        ui.set_streak(days.results.borrow().streak(today()) as i32);
    }
}
