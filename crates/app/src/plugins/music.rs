//! Background music.

use crate::Host;
use crate::host::{AppCommand, DesktopEvent, FileRequest, Key, MenuGroup, Section, reply};
use crate::present::{cause, file_name};
use crate::shared::problems;
use minesweeper_audio::{Track, TrackError};
use minesweeper_ui::{Cause, CommandName, Menu, Music};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use slint::{Timer, TimerMode, platform::Key::F6};
use std::cell::{Cell, RefCell};
use std::{path::PathBuf, time::Duration};

const DEFAULT_MUSIC: &[u8] = include_bytes!("../../../../assets/sound/music.ogg");

/// Dragging the slider is one change to the settings, not a hundred.
const VOLUME_SETTLES: Duration = Duration::from_millis(300);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Preferences {
    on: bool,
    #[serde(deserialize_with = "share_or_percentage")]
    volume: f64,
    /// The player's last file, which stays on the menu while the default music plays.
    #[serde(serialize_with = "crate::host::storable_path")]
    file: Option<PathBuf>,
    play_file: bool,
}

impl Section for Preferences {
    const NAME: &str = "music";
}

/// `--music`, or a file that has gone bad, can make this differ from what is remembered.
#[derive(Default)]
struct Playing {
    is_on: Cell<bool>,
    file: RefCell<Option<PathBuf>>,
    volume_timer: Timer,
}

pub fn install(host: &Host) {
    let Preferences { on, volume, file, play_file } = host.setting();
    let playing = host.state::<Playing>();
    let given = host.launch().music.clone();
    playing.is_on.set(on || given.is_some());
    playing.file.replace(given.or(file.filter(|_| play_file)));
    apply_volume(host, volume as f32);
    declare_commands(host);

    // Opening the device and the decoder would compete with the window for the processor.
    host.on_desktop_event(|host, event| {
        if *event == DesktopEvent::FirstFrame {
            start_or_stop(host);
        }
    });
    host.ui::<Music>().on_set_volume(host.handler_with(|host, volume| {
        apply_volume(host, volume);
        host.state::<Playing>().volume_timer.start(
            TimerMode::SingleShot,
            VOLUME_SETTLES,
            host.handler(save_volume),
        );
    }));
    host.on_exit(|host| {
        if host.state::<Playing>().volume_timer.running() {
            save_volume(host);
        }
    });
}

fn declare_commands(host: &Host) {
    let is_on = |host: &Host| host.state::<Playing>().is_on.get();
    let plays_file = |host: &Host| host.state::<Playing>().file.borrow().is_some();
    let listed_name = |host: &Host| listed_file(host).as_deref().map(file_name).unwrap_or_default();
    let commands = [
        AppCommand::submenu(Menu::Tracks, |host| host.ui::<Music>().get_tracks_label())
            .in_menu(MenuGroup::MusicChoice, 'c'),
        AppCommand::new(
            CommandName::MusicOn,
            |host| host.ui::<Music>().get_on_label(),
            |host| switch(host, true),
        )
        .in_menu(MenuGroup::MusicSwitch, 'n')
        .choice(is_on),
        AppCommand::new(
            CommandName::MusicOff,
            |host| host.ui::<Music>().get_off_label(),
            |host| switch(host, false),
        )
        .in_menu(MenuGroup::MusicSwitch, 'f')
        .choice(move |host| !is_on(host)),
        AppCommand::new(
            CommandName::ToggleMusic,
            |host| host.ui::<Music>().get_toggle_label(),
            move |host| switch(host, !is_on(host)),
        )
        .keys([Key::plain(F6)])
        .over_dialogs(),
        AppCommand::new(
            CommandName::DefaultMusic,
            |host| host.ui::<Music>().get_default_label(),
            |host| choose(host, None),
        )
        .in_menu(MenuGroup::MusicTracks, 'd')
        .choice(move |host| !plays_file(host)),
        AppCommand::new(CommandName::OwnMusic, listed_name, |host| choose(host, listed_file(host)))
            .in_menu(MenuGroup::MusicTracks, '1')
            .choice(plays_file),
        AppCommand::new(CommandName::OpenMusic, |host| host.ui::<Music>().get_open_label(), ask_for_file)
            .in_menu(MenuGroup::MusicTracks, 'o'),
    ];
    commands.into_iter().for_each(|command| host.declare(command));
}

fn switch(host: &Host, on: bool) {
    host.change_setting(|saved: &mut Preferences| saved.on = on);
    if host.state::<Playing>().is_on.replace(on) != on {
        start_or_stop(host);
    }
}

/// Starts or stops the current track. A file that has gone bad gives way to the default.
fn start_or_stop(host: &Host) {
    let playing = host.state::<Playing>();
    if !playing.is_on.get() {
        return host.audio().stop_music();
    }
    let file = playing.file.borrow().clone();
    play(host, file, move |host, has_played| {
        if !has_played && playing.file.take().is_some() {
            start_or_stop(host);
        }
    });
}

/// The choice counts only once the track is known to play.
fn choose(host: &Host, file: Option<PathBuf>) {
    play(host, file.clone(), |host, has_played| {
        if has_played {
            host.change_setting(|saved: &mut Preferences| {
                saved.on = true;
                saved.play_file = file.is_some();
                saved.file = file.clone().or(saved.file.take());
            });
            let playing = host.state::<Playing>();
            playing.is_on.set(true);
            playing.file.replace(file);
        }
    });
}

fn ask_for_file(host: &Host) {
    let title = host.ui::<Music>().get_dialog_title();
    let request = FileRequest { title, extensions: minesweeper_audio::EXTENSIONS, save_as: None };
    host.spawn(async |host| {
        if let Some(file) = host.choose_file(request).await {
            choose(host, Some(file));
        }
    });
}

fn play(host: &Host, file: Option<PathBuf>, then: impl FnOnce(&Host, bool) + 'static) {
    let (report, outcome) = reply();
    host.audio().play_music(file.clone().map_or(Track::Embedded(DEFAULT_MUSIC), Track::File), report);
    host.spawn(async |host| {
        let outcome = outcome.await;
        if let (Err(error), Some(file)) = (&outcome, file) {
            problems::notify_unreadable(host, &file, cause_of(error));
        }
        then(host, outcome.is_ok());
    });
}

fn listed_file(host: &Host) -> Option<PathBuf> {
    let file = host.state::<Playing>().file.borrow().clone().or(host.setting::<Preferences>().file);
    std::path::absolute(file?).ok()
}

fn apply_volume(host: &Host, volume: f32) {
    host.audio().set_music_volume(volume);
    host.ui::<Music>().set_volume(volume);
}

fn save_volume(host: &Host) {
    let percent = (f64::from(host.ui::<Music>().get_volume()) * 100.0).round();
    host.change_setting(|saved: &mut Preferences| saved.volume = percent / 100.0);
}

/// The game stores a share, and people type a percentage.
fn share_or_percentage<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    match f64::deserialize(deserializer)? {
        share @ 0.0..=1.0 => Ok(share),
        percentage @ 1.0..=100.0 => Ok(percentage / 100.0),
        _ => Err(D::Error::custom("not a volume")),
    }
}

fn cause_of(error: &TrackError) -> Cause {
    match *error {
        TrackError::Unsupported => Cause::UnsupportedAudio,
        TrackError::Io(kind) => cause::of_io(kind),
        TrackError::Empty => Cause::Empty,
        TrackError::NotAudio => Cause::NotAudio,
        TrackError::Damaged => Cause::Damaged,
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self { on: true, volume: 0.5, file: None, play_file: false }
    }
}
