//! Playing, stepping and seeking.

use super::trail::in_cells;
use crate::host::{AppCommand, Key, Keystroke};
use crate::shared::requests::HoldReplay;
use crate::shared::watching;
use crate::{Host, present};
use minesweeper_core::{Command, Document, Event, Start};
use minesweeper_ui::{CommandName, Replays};
use slint::platform::Key::{End, Home, LeftArrow, PageDown, PageUp, RightArrow};
use slint::{Timer, TimerMode, ToSharedString};
use std::{cell::Cell, time::Duration};

const FRAME: Duration = Duration::from_millis(16);
const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];

/// The share of a replay that Page Up and Page Down jump.
const JUMP: f32 = 0.1;

#[derive(Default)]
struct Transport {
    /// A place in `SPEEDS`.
    speed: Cell<usize>,
    frames: Timer,
    last_frame: Cell<Duration>,
}

pub fn install(host: &Host) {
    let commands = [
        AppCommand::new(
            CommandName::ReplayPlay,
            |host| host.ui::<Replays>().get_play_label(),
            toggle_playing,
        ),
        AppCommand::new(
            CommandName::ReplayBack,
            |host| host.ui::<Replays>().get_back_label(),
            |host| step(host, Command::StepBack),
        )
        .keys([Key::plain(LeftArrow)])
        .repeating(),
        AppCommand::new(
            CommandName::ReplayForward,
            |host| host.ui::<Replays>().get_forward_label(),
            |host| step(host, Command::StepForward),
        )
        .keys([Key::plain(RightArrow)])
        .repeating(),
        AppCommand::by_key(CommandName::ReplaySeek, |host| host.ui::<Replays>().get_seek_label(), jump)
            .keys([PageUp, PageDown, Home, End].map(Key::plain))
            .repeating(),
        AppCommand::new(
            CommandName::ReplaySpeed,
            |host| host.ui::<Replays>().get_speed_label(),
            |host| {
                set_speed(host, (host.state::<Transport>().speed.get() + 1) % SPEEDS.len());
            },
        ),
        AppCommand::new(
            CommandName::ReplayClose,
            |host| host.ui::<Replays>().get_close_label(),
            watching::close,
        ),
    ];
    for command in commands {
        host.declare(command.enabled(|host| host.read(|document| document.watched().is_some())));
    }
    host.declare(
        AppCommand::new(
            CommandName::ReplayPlayOn,
            |host| host.ui::<Replays>().get_play_on_label(),
            |host| {
                host.send(Command::PlayFromHere);
            },
        )
        .enabled(|host| {
            host.read(|document| document.watched().is_some() && !document.game().status().is_over())
        }),
    );
    host.ui::<Replays>().on_seek(host.handler_with(seek));
    // An answer to a question, such as whether to play from here, must find the replay where it was.
    host.on_layers_changed(|host| {
        if host.has_dialog() {
            set_playing(host, false);
        }
    });
    host.listen(|host, _: &HoldReplay| set_playing(host, false));
    host.observe(show);
}

fn toggle_playing(host: &Host) {
    let plays = !host.state::<Transport>().frames.running();
    if plays && host.read(is_at_end) {
        host.send(Command::Seek(Duration::ZERO));
    }
    set_playing(host, plays);
}

fn set_playing(host: &Host, is_playing: bool) {
    let transport = host.state::<Transport>();
    host.ui::<Replays>().set_playing(is_playing);
    if is_playing {
        transport.last_frame.set(host.now());
        transport.frames.start(TimerMode::Repeated, FRAME, host.handler(advance));
    } else {
        transport.frames.stop();
    }
}

fn advance(host: &Host) {
    let transport = host.state::<Transport>();
    let now = host.now();
    let passed = (now - transport.last_frame.replace(now)).mul_f32(SPEEDS[transport.speed.get()]);
    host.send(Command::Seek(host.read(|document| document.time(now)) + passed));
    if host.read(is_at_end) {
        set_playing(host, false);
    }
}

fn step(host: &Host, command: Command) {
    set_playing(host, false);
    host.send(command);
}

fn jump(host: &Host, key: Keystroke) {
    let by = [(Home, -1.0), (End, 1.0), (PageUp, -JUMP), (PageDown, JUMP)]
        .into_iter()
        .find(|&(name, _)| key.is(name));
    seek(host, host.ui::<Replays>().get_progress() + by.map_or(0.0, |(_, by)| by));
}

fn seek(host: &Host, share: f32) {
    host.send(Command::Seek(host.read(length).mul_f64(share.clamp(0.0, 1.0).into())));
}

fn set_speed(host: &Host, place: usize) {
    host.state::<Transport>().speed.set(place);
    host.ui::<Replays>().set_speed(SPEEDS[place].to_shared_string());
}

fn show(host: &Host, event: &Event, document: &Document) {
    if let Event::Shown(start) = *event {
        set_speed(host, 0);
        set_playing(host, start == Start::Replay);
    }
    if document.watched().is_some() {
        let ui = host.ui::<Replays>();
        let pointer = document.pointer();
        let time = document.time(Duration::ZERO);
        let length = length(document);
        ui.set_progress(if length.is_zero() { 1.0 } else { time.div_duration_f32(length) });
        ui.set_seconds(present::seconds(time));
        ui.set_clicks(document.clicks() as i32);
        ui.set_pointer_shown(pointer.cell(document.game().size()).is_some());
        ui.set_pointer_x(in_cells(pointer.x));
        ui.set_pointer_y(in_cells(pointer.y));
    }
}

fn length(document: &Document) -> Duration {
    document.watched().map(|record| record.time).unwrap_or_default()
}

fn is_at_end(document: &Document) -> bool {
    document.time(Duration::ZERO) >= length(document)
}
