//! Looping music and sound effects that never block and never fail.
//!
//! The device is open only while there is something to hear. Without one, play is silent, and
//! sound returns when the device does.
//!
//! ```
//! use minesweeper_audio::{Audio, Track, TrackError};
//!
//! let audio = Audio::new();
//! audio.set_music_volume(0.4);
//!
//! let (report, reports) = std::sync::mpsc::channel();
//! audio.play_music(Track::Embedded(b"a shopping list"), move |result| report.send(result).unwrap());
//! assert_eq!(reports.recv().unwrap(), Err(TrackError::NotAudio));
//! ```
//!
//! Decoders run on threads whose names start with `audio`. A panic there is contained, so a panic
//! hook should not treat it as a crash. Whatever goes wrong is reported through [`log`].

#![warn(missing_docs)]

mod codec;
mod container;
mod decode;
mod device;
mod feed;
mod header;
mod health;
mod limiter;
mod loader;
mod mix;
mod mp4;
mod open;
mod opus;
mod padding;
mod pass;
mod signs;
mod splice;
mod track;
mod worker;

use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use loader::Load;
pub use track::{EXTENSIONS, Track, TrackError};
use worker::MixChange;

/// A handle to the sound output. Clones share it, and sound ends when the last one is dropped.
///
/// It starts with no music, a music volume of 0.5 and effects enabled.
#[derive(Clone, Debug)]
pub struct Audio {
    worker: Sender<MixChange>,
    loader: Sender<Load>,
}

impl Audio {
    /// Opens nothing until there is something to play.
    pub fn new() -> Audio {
        let (worker, changes) = mpsc::channel();
        let (loader, requests) = mpsc::channel();
        let loaded = worker.clone();
        spawn("audio", move || worker::run(&changes));
        spawn("audio-loader", move || loader::run(&requests, &loaded));
        Audio { worker, loader }
    }

    /// Streams `track` in a loop, in place of the current music.
    ///
    /// `done` is told whether the track decodes, with or without a device. It runs on another
    /// thread, in the order of the calls. After an error, whatever was playing goes on.
    pub fn play_music(&self, track: Track, done: impl FnOnce(Result<(), TrackError>) + Send + 'static) {
        send(&self.loader, Load::Play(track, Box::new(done)));
    }

    /// Fades the music out, and cancels any that is still loading.
    pub fn stop_music(&self) {
        // Once now, so as not to wait for a slow disk, and once behind whatever is loading.
        send(&self.worker, MixChange::Music(None));
        send(&self.loader, Load::Stop);
    }

    /// Glides to a slider position from 0 to 1. Half way is 12 dB below full, and 0 pauses the music.
    pub fn set_music_volume(&self, volume: f32) {
        send(&self.worker, MixChange::Volume(volume));
    }

    /// Says whether [`play_effect`](Self::play_effect) sounds.
    pub fn set_effects_enabled(&self, on: bool) {
        send(&self.worker, MixChange::EffectsEnabled(on));
    }

    /// Plays the first ten seconds of an encoded clip over everything else, without clipping.
    ///
    /// A clip is decoded once and kept. One that does not decode is silent.
    pub fn play_effect(&self, clip: &'static [u8]) {
        send(&self.worker, MixChange::Effect { clip, asked: Instant::now() });
    }
}

impl Default for Audio {
    fn default() -> Audio {
        Audio::new()
    }
}

/// A left and a right sample.
type Frame = [f32; 2];

/// Frames per second of everything that is mixed. Most devices run at this rate.
const RATE: usize = 48_000;

/// A thread that the system refuses costs the sound and nothing else.
fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    if let Err(error) = std::thread::Builder::new().name(name.to_owned()).spawn(work) {
        log::error!("cannot start the thread `{name}`: {error}");
    }
}

/// A failure is logged only at the debug level: it would repeat at every click, and its cause has been reported.
fn send<T>(thread: &Sender<T>, message: T) {
    if thread.send(message).is_err() {
        log::debug!("a sound thread has ended, so a request to it is dropped");
    }
}
