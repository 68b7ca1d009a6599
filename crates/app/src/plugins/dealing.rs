//! Dealing the boards that logic alone can finish, of any grade or of one.

use crate::host::{Layer, Progress, in_background};
use crate::{Host, present};
use minesweeper_core::{Command, Deal, Event, Layout};
use minesweeper_solver::{deal_graded, deal_no_guess};
use minesweeper_ui::{Dealing, LayerName};
use slint::{Timer, TimerMode};
use std::cell::RefCell;

const PAGE: Layer = Layer::page(LayerName::Dealing).on_escape(|host| host.send(Command::CancelDealing));

#[derive(Default)]
struct Dealer {
    progress: RefCell<Progress>,
    progress_timer: Timer,
}

pub fn install(host: &Host) {
    host.ui::<Dealing>().on_deal_ordinary(host.handler(|host| host.send(Command::DealClassic)));
    host.observe(|host, event, _| match event {
        Event::DealingBegan(request) => deal(host, *request),
        Event::DealingEnded => {
            stop(host);
            host.close(PAGE);
        }
        _ => {}
    });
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
    host.ui::<Dealing>().set_mode(present::mode_name(request.mode));
    let watched = progress.clone();
    let dealt = in_background(move || search(request, &watched));
    host.spawn(async move |host| match dealt.await {
        Some(layout) => host.send(Command::Dealt(request, layout)),
        None if progress.is_cancelled() => {}
        None => {
            stop(host);
            show(host, true);
        }
    });
}

fn search(Deal { level, first, seed, mode, .. }: Deal, progress: &Progress) -> Option<Layout> {
    match mode.grade() {
        Some(grade) => deal_graded(level, first, grade, seed, progress.reporter()).ok(),
        None => deal_no_guess(level, first, seed, progress.reporter()).ok(),
    }
}

fn show(host: &Host, has_failed: bool) {
    let ui = host.ui::<Dealing>();
    ui.set_failed(has_failed);
    ui.set_progress(host.state::<Dealer>().progress.borrow().share());
    host.set_open(PAGE, true);
}

fn stop(host: &Host) {
    let dealer = host.state::<Dealer>();
    dealer.progress.borrow().cancel();
    dealer.progress_timer.stop();
}
