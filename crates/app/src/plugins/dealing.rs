//! Dealing the boards that take a search: those that logic alone can finish, and those of a chosen 3BV.

use crate::host::{Latest, Layer, Progress};
use crate::{Host, present};
use minesweeper_core::{Command, Deal, Event, Layout};
use minesweeper_solver::{DealError, deal_graded, deal_no_guess, deal_within_bbbv};
use minesweeper_ui::{Dealing, LayerName};

const PAGE: Layer = Layer::page(LayerName::Dealing).on_escape(|host| host.send(Command::CancelDealing));

#[derive(Default)]
struct Dealer(Latest);

pub fn install(host: &Host) {
    host.ui::<Dealing>().on_deal_ordinary(host.handler(|host| host.send(Command::DealClassic)));
    host.observe(|host, event, _| match event {
        Event::DealingBegan(request) => deal(host, *request),
        Event::DealingEnded => {
            host.state::<Dealer>().0.forget();
            host.close(PAGE);
        }
        _ => {}
    });
}

fn deal(host: &Host, request: Deal) {
    let ui = host.ui::<Dealing>();
    ui.set_mode(present::mode_name(request.mode));
    ui.set_least(request.bbbv.map_or(0, |range| range.least as i32));
    ui.set_most(request.bbbv.map_or(0, |range| range.most as i32));
    ui.set_failed(false);
    let dealer = host.state::<Dealer>();
    let dealt = dealer.0.ask(move |progress| search(request, &progress));
    dealer.0.show_progress(host, |host, share| {
        host.ui::<Dealing>().set_progress(share);
        host.set_open(PAGE, true);
    });
    host.spawn(async move |host| match dealt.await {
        Ok(layout) => host.send(Command::Dealt(request, layout)),
        Err(error) => show_failure(host, error),
    });
}

fn search(
    Deal { level, first, seed, mode, bbbv, .. }: Deal,
    progress: &Progress,
) -> Result<Layout, DealError> {
    match (bbbv, mode.grade()) {
        (Some(range), _) => deal_within_bbbv(mode, level, first, range.values(), seed, progress.reporter()),
        (None, Some(grade)) => deal_graded(level, first, grade, seed, progress.reporter()),
        (None, None) => deal_no_guess(level, first, seed, progress.reporter()),
    }
}

fn show_failure(host: &Host, error: DealError) {
    let ui = host.ui::<Dealing>();
    ui.set_nearest(if let DealError::BbbvNotFound { nearest } = error { nearest as i32 } else { 0 });
    ui.set_failed(true);
    host.set_open(PAGE, true);
}
