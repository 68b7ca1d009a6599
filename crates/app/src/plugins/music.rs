//! Background music.

use crate::host::{FileRequest, Setting};
use crate::present::file_name;
use crate::{Host, cause};
use minesweeper_audio::{Track, TrackError};
use minesweeper_ui::{Cause, Music};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use slint::{Timer, TimerMode};
use std::{cell::RefCell, path::PathBuf, rc::Rc, time::Duration};

const DEFAULT_MUSIC: &[u8] = include_bytes!("../../../../assets/sound/music.ogg");

/// Dragging the slider is one change to the settings, not a hundred.
const VOLUME_SETTLES: Duration = Duration::from_millis(300);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Saved {
    on: bool,
    #[serde(deserialize_with = "share_or_percentage")]
    volume: f64,
    /// The player's last file, which stays on the menu while the default music plays.
    #[serde(serialize_with = "crate::host::storable_path")]
    file: Option<PathBuf>,
    play_file: bool,
}

struct Plugin {
    host: Host,
    saved: Setting<Saved>,
    /// What to play, which `--music` or a bad file can make differ from what is remembered.
    current: RefCell<Option<PathBuf>>,
    volume_timer: Timer,
}

pub fn install(host: &Host) {
    let saved = host.setting::<Saved>("music");
    let (Saved { on, volume, file, play_file }, given) = (saved.get(), host.launch().music.clone());
    let current = RefCell::new(given.clone().or(file.filter(|_| play_file)));
    let plugin = Rc::new(Plugin { host: host.clone(), saved, current, volume_timer: Timer::default() });
    plugin.apply_volume(volume as f32);
    plugin.show(on || given.is_some());
    // Opening the device and the decoder would compete with the window for the processor.
    host.after_first_frame(with!([plugin], move || plugin.sound(plugin.host.ui::<Music>().get_on())));

    let ui = host.ui::<Music>();
    ui.on_switch(with!([plugin], move |on| {
        plugin.saved.change(|saved| saved.on = on);
        if on != plugin.host.ui::<Music>().get_on() {
            plugin.sound(on);
        }
    }));
    ui.on_use_default(with!([plugin], move || plugin.choose(None)));
    ui.on_use_last_file(with!([plugin], move || plugin.choose(plugin.listed_file())));
    ui.on_choose_file(with!([plugin], move || plugin.ask_for_file()));
    ui.on_set_volume(with!([plugin], move |volume| {
        plugin.apply_volume(volume);
        plugin.volume_timer.start(
            TimerMode::SingleShot,
            VOLUME_SETTLES,
            with!([plugin], move || plugin.save_volume()),
        );
    }));
    host.on_exit(move || {
        if plugin.volume_timer.running() {
            plugin.save_volume();
        }
    });
}

impl Plugin {
    /// Starts or stops the current track. A file that has gone bad gives way to the default.
    fn sound(self: &Rc<Self>, on: bool) {
        self.show(on);
        if !on {
            return self.host.audio().stop_music();
        }
        let (plugin, file) = (self.clone(), self.current.borrow().clone());
        self.play(file, move |played| {
            if !played && plugin.current.take().is_some() {
                plugin.sound(plugin.host.ui::<Music>().get_on());
            }
        });
    }

    /// The choice counts only once the track is known to play.
    fn choose(self: &Rc<Self>, file: Option<PathBuf>) {
        let plugin = self.clone();
        self.play(file.clone(), move |played| {
            if played {
                plugin.saved.change(|saved| {
                    (saved.on, saved.play_file) = (true, file.is_some());
                    saved.file = file.clone().or(saved.file.take());
                });
                plugin.current.replace(file);
                plugin.show(true);
            }
        });
    }

    fn ask_for_file(self: &Rc<Self>) {
        let (plugin, title) = (self.clone(), self.host.ui::<Music>().get_dialog_title());
        let request = FileRequest { title, extensions: &["mp3", "ogg", "flac", "wav", "m4a"], save_as: None };
        self.host.choose_file(request, move |file| plugin.choose(Some(file)));
    }

    fn play(&self, file: Option<PathBuf>, done: impl FnOnce(bool) + 'static) {
        let (host, track) =
            (self.host.clone(), file.clone().map_or(Track::Embedded(DEFAULT_MUSIC), Track::File));
        let reply = Host::reply(move |result: Result<(), TrackError>| {
            if let (Err(error), Some(file)) = (&result, file) {
                host.notify_unreadable(&file, cause_of(error));
            }
            done(result.is_ok());
        });
        self.host.audio().play_music(track, reply);
    }

    fn listed_file(&self) -> Option<PathBuf> {
        self.current
            .borrow()
            .clone()
            .or(self.saved.get().file)
            .and_then(|file| std::path::absolute(file).ok())
    }

    fn show(&self, on: bool) {
        let ui = self.host.ui::<Music>();
        ui.set_on(on);
        ui.set_plays_file(self.current.borrow().is_some());
        ui.set_file_name(self.listed_file().as_deref().map(file_name).unwrap_or_default());
    }

    fn apply_volume(&self, volume: f32) {
        self.host.audio().set_music_volume(volume);
        self.host.ui::<Music>().set_volume(volume);
    }

    fn save_volume(&self) {
        let percent = (f64::from(self.host.ui::<Music>().get_volume()) * 100.0).round();
        self.saved.change(|saved| saved.volume = percent / 100.0);
    }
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
    match error {
        TrackError::Io(kind) => cause::of_io(*kind),
        TrackError::Empty => Cause::Empty,
        TrackError::NotAudio => Cause::NotAudio,
        _ => Cause::Damaged,
    }
}

impl Default for Saved {
    fn default() -> Self {
        Self { on: true, volume: 0.5, file: None, play_file: false }
    }
}
