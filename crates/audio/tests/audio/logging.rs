//! What the caller is not told is logged.

use minesweeper_needs::test_needing;
use std::sync::Mutex;

use log::{Level, LevelFilter, Log, Metadata, Record};
use minesweeper_audio::{Audio, Track, TrackError};

use crate::server::{Server, isolated, wait_until};
use crate::{TONE, play};

struct Lines(Mutex<Vec<(Level, String)>>);

static LINES: Lines = Lines(Mutex::new(Vec::new()));

impl Log for Lines {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        self.0.lock().unwrap().push((record.level(), record.args().to_string()));
    }

    fn flush(&self) {}
}

fn count(level: Level, text: &str) -> usize {
    LINES.0.lock().unwrap().iter().filter(|line| line.0 == level && line.1.contains(text)).count()
}

fn attempts() -> usize {
    [Level::Warn, Level::Debug].map(|level| count(level, "cannot open the sound device")).iter().sum()
}

#[test_needing(pulseaudio)]
fn a_missing_device_is_asked_for_again_only_with_a_reason() {
    isolated(|folder| {
        log::set_logger(&LINES).unwrap();
        log::set_max_level(LevelFilter::Trace);
        let audio = Audio::new();
        assert_eq!(play(&audio, Track::Embedded(TONE)), Ok(()));
        wait_until("some time passes in silence", || count(Level::Trace, "no sign of a sound device") >= 2);
        assert_eq!(attempts(), 1);

        audio.play_effect(TONE);
        wait_until("an effect asks", || attempts() == 2);
        assert_eq!(play(&audio, Track::Embedded(TONE)), Ok(()));
        wait_until("a change of music asks", || attempts() == 3);

        // Nothing is asked of the handle from here on: the server's socket is the reason.
        Server::start(folder).wait_for_sound();
    });
}

#[test_needing(pulseaudio)]
fn each_fault_is_a_warning_once_with_its_cause() {
    isolated(|folder| {
        log::set_logger(&LINES).unwrap();
        log::set_max_level(LevelFilter::Debug);
        let audio = Audio::new();

        let gsm = include_bytes!("../fixtures/unsupported/gsm.wav");
        assert_eq!(play(&audio, Track::Embedded(gsm)), Err(TrackError::Unsupported));
        assert_eq!(count(Level::Warn, "unsupported wave format"), 1);

        audio.play_effect(b"");
        assert_eq!(play(&audio, Track::Embedded(TONE)), Ok(()));
        wait_until("the device is tried again", || count(Level::Debug, "cannot open the sound device") > 0);
        assert_eq!(count(Level::Warn, "cannot open the sound device"), 1);
        assert_eq!(count(Level::Warn, "a sound effect does not play: the file is empty"), 1);

        Server::start(folder).wait_for_sound();
        wait_until("the device is missed", || count(Level::Warn, "cannot open the sound device") == 2);
        assert_eq!(count(Level::Warn, "the sound device failed") + count(Level::Warn, "taken nothing"), 1);
    });
}
