//! Prints the figures in `docs/contributing/sound.md`.

use minesweeper_needs::test_needing;
use std::thread::sleep;
use std::time::{Duration, Instant};

use minesweeper_audio::{Audio, Track};

use crate::play;
use crate::server::{Server, isolated, peak, peak_memory_kb};

const MUSIC: &[u8] = include_bytes!("../../../../assets/sound/music.ogg");
const OPEN: &[u8] = include_bytes!("../../../../assets/sound/open.flac");
const EXPLOSION: &[u8] = include_bytes!("../../../../assets/sound/explosion.flac");

#[test_needing(pulseaudio)]
#[ignore = "a measurement, for a release build on a quiet machine"]
fn figures() {
    isolated(|folder| {
        let mut server = Server::start(folder);
        let memory = peak_memory_kb();
        let audio = Audio::new();
        assert_eq!(play(&audio, Track::Embedded(MUSIC)), Ok(()));
        server.wait_for_sound();
        sleep(Duration::from_secs(10));
        println!("memory added by music: {} kB", peak_memory_kb() - memory);

        audio.set_music_volume(1.0);
        for _ in 0..300 {
            audio.play_effect(OPEN);
            audio.play_effect(EXPLOSION);
            sleep(Duration::from_millis(10));
        }
        println!("peak of 100 explosions a second over music: {:.2}", peak(&server.heard()));

        audio.stop_music();
        for (stream, pause) in [("closed", 4000), ("open", 1000)] {
            sleep(Duration::from_secs(1));
            let mut delays: Vec<_> = (0..9).map(|_| delay(&audio, &mut server, pause)).collect();
            delays.sort();
            println!("explosion, stream {stream}: median {:.0?}, worst {:.0?}", delays[4], delays[8]);
        }
    });
}

/// From the call until the recorder has the sound.
fn delay(audio: &Audio, server: &mut Server, pause_millis: u64) -> Duration {
    sleep(Duration::from_millis(pause_millis));
    server.heard();
    let start = Instant::now();
    audio.play_effect(EXPLOSION);
    server.wait_for_sound();
    start.elapsed()
}
