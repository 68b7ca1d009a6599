//! Pausing: by the player, behind a dialog, while the window is minimised, and when the computer has slept.

use crate::Host;
use crate::host::{AppCommand, DesktopEvent, Key, Layer, MenuGroup};
use crate::shared::rank::{self, Aid};
use minesweeper_core::{Command, Document, Event, Start};
use minesweeper_ui::{CommandName, LayerName, Pause};
use slint::{Timer, TimerMode, platform::Key::F3};
use std::cell::Cell;
use std::time::{Duration, SystemTime};

const COVER: Layer = Layer::prompt(LayerName::Pause).on_escape(toggle);
const MINIMISED_POLL: Duration = Duration::from_millis(200);
/// More than a correction of the system's time is likely to be.
const SHORTEST_SLEEP: Duration = Duration::from_secs(5);

#[derive(Default)]
struct Automatic {
    /// Whether the pause is this plugin's doing, so that it ends by itself.
    is_pausing: Cell<bool>,
    is_minimised: Cell<bool>,
    minimised_poll: Timer,
    last_reading: Cell<Option<Clocks>>,
}

/// One moment, by the system's time and by the host's clock, which leaves sleep out.
#[derive(Clone, Copy)]
struct Clocks {
    system: SystemTime,
    awake: Duration,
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
    host.on_refresh(|host, _| pause_after_sleep(host));
    // The first click after waking may come before the clock turns a second.
    host.add_gate(|host, _| {
        pause_after_sleep(host);
        true
    });
}

fn toggle(host: &Host) {
    if host.read(Document::is_paused) {
        host.send(Command::Resume);
    } else {
        rank::with_consent(host, Aid::Pause, |host| host.send(Command::Pause));
    }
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
    ui.set_is_ranked(document.is_at_stake());
    ui.set_free_pauses(document.free_pauses_left().unwrap_or(0) as i32);
    host.set_open(COVER, document.is_paused());
}

/// The player has not asked for this pause, so it never costs a rank: with no free one left, the clock runs on.
fn pause_while_hidden(host: &Host) {
    let automatic = host.state::<Automatic>();
    let is_hidden = host.has_dialog() || automatic.is_minimised.get();
    if is_hidden && host.read(|document| document.is_running() && document.free_pauses_left() != Some(0)) {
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

/// The clock stood still during the sleep, so that was a pause like any other.
fn pause_after_sleep(host: &Host) {
    let now = Clocks { system: SystemTime::now(), awake: host.now() };
    let before = host.state::<Automatic>().last_reading.replace(Some(now));
    if before.is_some_and(|before| has_slept(before, now)) {
        host.send(Command::Pause);
    }
}

fn has_slept(before: Clocks, now: Clocks) -> bool {
    let passed = now.system.duration_since(before.system).unwrap_or_default();
    passed > now.awake - before.awake + SHORTEST_SLEEP
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_time_that_the_hosts_clock_missed_is_sleep() {
        let at = |system, awake| Clocks {
            system: SystemTime::UNIX_EPOCH + Duration::from_secs(system),
            awake: Duration::from_secs(awake),
        };
        let [asleep, idle, set_back] =
            [at(160, 1), at(160, 60), at(40, 1)].map(|now| has_slept(at(100, 0), now));
        assert_eq!([asleep, idle, set_back], [true, false, false]);
    }
}
