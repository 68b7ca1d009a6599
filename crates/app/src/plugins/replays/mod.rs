//! Opening boards and replays, and watching a replay.

use crate::host::FileRequest;
use crate::{Host, cause, present};
use minesweeper_core::{Command, Document, Event, Point};
use minesweeper_persistence::read_limited;
use minesweeper_replay::{Content, Replay, SIZE_LIMIT};
use minesweeper_ui::{Replays, Words};
use slint::{Timer, TimerMode, ToSharedString, winit_030::winit::event::WindowEvent};
use std::cell::{Cell, RefCell};
use std::{path::PathBuf, rc::Rc, sync::Arc, time::Duration};

const FRAME: Duration = Duration::from_millis(16);
const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];

struct Plugin {
    host: Host,
    speed: Cell<f32>,
    frames: Timer,
    /// Whose game is about to be shown, where a file says.
    next_player: RefCell<String>,
}

pub fn install(host: &Host) {
    let (speed, frames) = (Cell::new(SPEEDS[0]), Timer::default());
    let plugin = Rc::new(Plugin { host: host.clone(), speed, frames, next_player: RefCell::default() });
    if let Some(Content::Replay(replay)) = &host.launch().content {
        plugin.watch(replay);
    }

    let ui = host.ui::<Replays>();
    ui.on_open(with!([plugin], move || plugin.ask_for_file()));
    ui.on_watch_last(with!([host], move || {
        if let Some(record) = host.read(|document| document.record(host.now())) {
            host.send(Command::Watch(Arc::new(record)));
        }
    }));
    ui.on_toggle_playing(with!([plugin], move || plugin.toggle_playing()));
    ui.on_step(with!([plugin], move |by| {
        plugin.set_playing(false);
        plugin.host.send(if by < 0 { Command::StepBack } else { Command::StepForward });
    }));
    ui.on_seek(with!([host], move |share| host
        .send(Command::Seek(host.read(length).mul_f32(share.clamp(0.0, 1.0))))));
    ui.on_next_speed(with!([plugin], move || plugin.set_speed(present::turn(SPEEDS, plugin.speed.get(), 1))));
    ui.on_play_from_here(with!([host], move || host.send(Command::PlayFromHere)));
    ui.on_stop(with!([host], move || host.send(Command::StopWatching)));

    host.on_window_event(with!([plugin], move |event| {
        if let WindowEvent::DroppedFile(file) = event {
            plugin.open(file.clone());
        }
    }));
    host.observe(move |event, document| plugin.show(event, document));
}

impl Plugin {
    fn ask_for_file(self: &Rc<Self>) {
        let (plugin, title) = (self.clone(), self.host.ui::<Replays>().get_dialog_title());
        let request =
            FileRequest { title, extensions: &["evf", "avf", "rmv", "mbf", "abf", "txt"], save_as: None };
        self.host.choose_file(request, move |file| plugin.open(file));
    }

    fn open(self: &Rc<Self>, file: PathBuf) {
        let (plugin, host) = (self.clone(), self.host.clone());
        let read = with!([file], move || read_limited(&file, SIZE_LIMIT)
            .map(|bytes| minesweeper_replay::read(&bytes)));
        Host::in_background(read, move |content| match content {
            Ok(Ok(Content::Board(board))) => host.send(Command::OpenOnce(board)),
            Ok(Ok(Content::Replay(replay))) => plugin.watch(&replay),
            Ok(Err(error)) => {
                host.notify(
                    host.ui::<Words>().invoke_cannot_open(present::file_name(&file), host.explain(&error)),
                );
            }
            Err(error) => host.notify_unreadable(&file, cause::of_io(error.kind())),
        });
    }

    fn watch(&self, replay: &Replay) {
        if replay.mines_moved {
            self.host.notify(self.host.ui::<Replays>().get_mines_moved());
        }
        self.next_player.replace(replay.player.clone());
        self.host.send(Command::Watch(Arc::new(replay.record.clone())));
    }

    fn toggle_playing(self: &Rc<Self>) {
        let plays = !self.frames.running();
        if plays && self.host.read(is_at_end) {
            self.host.send(Command::Seek(Duration::ZERO));
        }
        self.set_playing(plays);
    }

    fn set_playing(self: &Rc<Self>, playing: bool) {
        self.host.ui::<Replays>().set_playing(playing);
        if !playing {
            return self.frames.stop();
        }
        let (plugin, mut last_frame) = (self.clone(), self.host.now());
        self.frames.start(TimerMode::Repeated, FRAME, move || {
            let (host, now) = (&plugin.host, plugin.host.now());
            let passed = (now - std::mem::replace(&mut last_frame, now)).mul_f32(plugin.speed.get());
            host.send(Command::Seek(host.read(|document| document.time(now)) + passed));
            if host.read(is_at_end) {
                plugin.set_playing(false);
            }
        });
    }

    fn set_speed(&self, speed: f32) {
        self.speed.set(speed);
        self.host.ui::<Replays>().set_speed(speed.to_shared_string());
    }

    fn show(self: &Rc<Self>, event: &Event, document: &Document) {
        let (ui, watching) = (self.host.ui::<Replays>(), document.watched().is_some());
        let is_over = document.game().status().is_over();
        if let Event::Started = event {
            ui.set_watching(watching);
            self.set_speed(SPEEDS[0]);
            self.set_playing(watching);
            if watching {
                ui.set_player(self.next_player.take().into());
            }
        }
        ui.set_can_watch(is_over && !watching);
        if watching {
            let (time, pointer, length) =
                (document.time(Duration::ZERO), document.pointer(), length(document));
            ui.set_can_play_on(!is_over);
            ui.set_progress(if length.is_zero() { 1.0 } else { time.div_duration_f32(length) });
            ui.set_seconds(present::seconds(time));
            ui.set_pointer_shown(pointer.cell(document.game().size()).is_some());
            ui.set_pointer_x(pointer.x as f32 / Point::PER_CELL as f32);
            ui.set_pointer_y(pointer.y as f32 / Point::PER_CELL as f32);
        }
    }
}

fn length(document: &Document) -> Duration {
    document.watched().map(|record| record.time).unwrap_or_default()
}

fn is_at_end(document: &Document) -> bool {
    document.time(Duration::ZERO) >= length(document)
}
