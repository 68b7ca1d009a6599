//! Pausing: by the player, behind a dialog, and while the window is minimised.

use crate::Host;
use crate::host::{AppCommand, DesktopEvent, Key, Layer, MenuGroup};
use minesweeper_core::{Command, Document, Event, Start};
use minesweeper_ui::{CommandName, LayerName, Pause};
use slint::{Timer, TimerMode, platform::Key::F3};
use std::{cell::Cell, time::Duration};

const COVER: Layer = Layer::prompt(LayerName::Pause).on_escape(toggle);
const MINIMISED_POLL: Duration = Duration::from_millis(200);

#[derive(Default)]
struct Automatic {
    /// Whether the pause is this plugin's doing, so that it ends by itself.
    is_pausing: Cell<bool>,
    is_minimised: Cell<bool>,
    minimised_poll: Timer,
}

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(CommandName::Pause, |host| host.ui::<Pause>().get_label(), toggle)
            .in_menu(MenuGroup::Play, 'p')
            .keys([Key::plain(F3)])
            .enabled(|host| host.read(|document| document.is_paused() || document.is_running()))
            .switch(|host| host.read(Document::is_paused)),
    );
    host.observe(show);
    host.on_layers_changed(pause_while_hidden);
    host.on_desktop_event(watch_for_minimising);
}

fn toggle(host: &Host) {
    host.send(if host.read(Document::is_paused) { Command::Resume } else { Command::Pause });
}

fn show(host: &Host, event: &Event, document: &Document) {
    let ui = host.ui::<Pause>();
    match event {
        Event::Shown(start) => ui.set_is_restored(*start == Start::Restored),
        Event::Resumed => ui.set_is_restored(false),
        Event::Paused => {}
        // A board may be dealt, and its clock started, behind a dialog.
        Event::Played(..) => return pause_while_hidden(host),
        _ => return,
    }
    ui.set_paused(document.is_paused());
    host.set_open(COVER, document.is_paused());
}

fn pause_while_hidden(host: &Host) {
    let automatic = host.state::<Automatic>();
    let is_hidden = host.has_dialog() || automatic.is_minimised.get();
    if is_hidden && host.read(Document::is_running) {
        automatic.is_pausing.set(true);
        host.send(Command::Pause);
    } else if !is_hidden && automatic.is_pausing.take() {
        host.send(Command::Resume);
    }
}

/// No event says "minimised" on every system, so the window is asked for as long as it lacks focus.
fn watch_for_minimising(host: &Host, event: &DesktopEvent) {
    let check = |host: &Host| {
        host.state::<Automatic>().is_minimised.set(host.is_minimised());
        pause_while_hidden(host);
    };
    let automatic = host.state::<Automatic>();
    match event {
        DesktopEvent::Focused(false) if host.read(Document::is_running) || automatic.is_pausing.get() => {
            automatic.minimised_poll.start(TimerMode::Repeated, MINIMISED_POLL, host.handler(check));
        }
        DesktopEvent::Focused(true) => automatic.minimised_poll.stop(),
        DesktopEvent::Reshaped => {}
        _ => return,
    }
    check(host);
}
