//! The public interface, from outside. No test touches the machine's own sound device.

mod bad_tracks;
#[cfg(target_os = "linux")]
mod figures;
#[cfg(target_os = "linux")]
mod logging;
#[cfg(target_os = "linux")]
mod playback;
#[cfg(target_os = "linux")]
mod server;

use minesweeper_audio::{Audio, Track, TrackError};

/// Half a second of 440 Hz at half of full scale.
const TONE: &[u8] = include_bytes!("../fixtures/tone.wav");

/// Starts a track and waits for the verdict.
fn play(audio: &Audio, track: Track) -> Result<(), TrackError> {
    let (report, reports) = std::sync::mpsc::channel();
    audio.play_music(track, move |result| report.send(result).unwrap());
    reports.recv_timeout(std::time::Duration::from_secs(30)).unwrap()
}
