//! Boards that logic alone can finish.

use crate::Host;
use crate::host::{AppCommand, Group, Layer, Progress, Section, in_background};
use minesweeper_core::{Command, Deal, Document, Event, Mode};
use minesweeper_solver::{DealError, deal_no_guess};
use minesweeper_ui::NoGuess;
use serde::{Deserialize, Serialize};
use slint::{Timer, TimerMode};
use std::cell::RefCell;

const PAGE: Layer = Layer::page("dealing").on_escape(|host| host.send(Command::CancelDealing));

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preference {
    mode: Mode,
}

impl Section for Preference {
    const NAME: &str = "dealing";
}

#[derive(Default)]
struct Dealer {
    progress: RefCell<Progress>,
    progress_timer: Timer,
}

pub fn install(host: &Host) {
    host.send(Command::SetNextVariant(host.setting::<Preference>().mode.into()));
    host.declare(
        AppCommand::new("no-guess", |host| host.ui::<NoGuess>().get_label(), toggle)
            .in_menu(Group::Modes, 'n')
            .switch(is_on),
    );
    host.ui::<NoGuess>().on_deal_ordinary(host.handler(|host| host.send(Command::DealClassic)));
    host.observe(|host, event, _| match event {
        Event::DealingBegan(request) => deal(host, *request),
        Event::DealingEnded => {
            stop(host);
            host.close(PAGE);
        }
        _ => {}
    });
}

fn is_on(host: &Host) -> bool {
    host.read(Document::next_mode) == Mode::NoGuess
}

/// A board that has been dealt stays, and the choice waits for the next one.
fn toggle(host: &Host) {
    let ui = host.ui::<NoGuess>();
    let (mode, notice) = if is_on(host) {
        (Mode::Classic, ui.get_next_is_off())
    } else {
        (Mode::NoGuess, ui.get_next_is_on())
    };
    host.change_setting(|saved: &mut Preference| saved.mode = mode);
    if host.read(|document| document.game().has_mines()) {
        host.send(Command::SetNextVariant(mode.into()));
        host.notify_about_game(notice);
    } else {
        host.send(Command::SetMode(mode));
    }
}

fn deal(host: &Host, request: Deal) {
    let dealer = host.state::<Dealer>();
    let progress = Progress::default();
    dealer.progress.replace(progress.clone());
    dealer.progress_timer.start(
        TimerMode::Repeated,
        Progress::INTERVAL,
        host.handler(|host| show(host, false)),
    );
    let report = progress.reporter();
    let dealt = in_background(move || deal_no_guess(request.level, request.first, request.seed, report));
    host.spawn(async move |host| match dealt.await {
        Ok(layout) => host.send(Command::Dealt(request, layout)),
        Err(DealError::TooDense) if !progress.is_cancelled() => {
            stop(host);
            show(host, true);
        }
        Err(error) => log::debug!("no board was dealt: {error}"),
    });
}

fn show(host: &Host, has_failed: bool) {
    let ui = host.ui::<NoGuess>();
    ui.set_failed(has_failed);
    ui.set_progress(host.state::<Dealer>().progress.borrow().share());
    host.set_open(PAGE, true);
}

fn stop(host: &Host) {
    let dealer = host.state::<Dealer>();
    dealer.progress.borrow().cancel();
    dealer.progress_timer.stop();
}
