// Written by `cargo xtask pin-api` from minesweeper_audio 1.1.0.

use minesweeper_audio::*;

fn takes_apart_track(value: Track) { match value {
    Track::Embedded(_0) => { let _: &'static [u8] = _0; }
    Track::File(_0) => { let _: std::path::PathBuf = _0; }
} }
fn has_traits_of_track() where Track: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_track_error(value: TrackError) { match value {
    TrackError::Io(_0) => { let _: std::io::ErrorKind = _0; }
    TrackError::Empty => {}
    TrackError::NotAudio => {}
    TrackError::Damaged => {}
} }
fn has_traits_of_track_error() where TrackError: Clone + Copy + Eq + From<std::io::Error> + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_audio(value: Audio) { match value {
    Audio { .. } => { }
} }
fn calls_audio_new() -> Audio { Audio::new() }
fn calls_audio_play_music(a: &Audio, b: Track, c: impl FnOnce(Result<(), TrackError>) + Send + 'static) { Audio::play_music(a, b, c) }
fn calls_audio_stop_music(a: &Audio) { Audio::stop_music(a) }
fn calls_audio_set_music_volume(a: &Audio, b: f32) { Audio::set_music_volume(a, b) }
fn calls_audio_set_effects_enabled(a: &Audio, b: bool) { Audio::set_effects_enabled(a, b) }
fn calls_audio_play_effect(a: &Audio, b: &'static [u8]) { Audio::play_effect(a, b) }
fn has_traits_of_audio() where Audio: Clone + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
