use minesweeper_needs::test_needing;
use std::fs;
use std::time::Duration;

use minesweeper_audio::{Audio, Track, TrackError};

use crate::server::{Server, cpu_percent, isolated, peak, peak_memory_kb, wait_until};
use crate::{TONE, play};

/// The tone's peak at the default volume.
const GENTLE: f32 = 0.125;
const A_MOMENT: Duration = Duration::from_millis(500);

#[test_needing(pulseaudio)]
fn music_plays_survives_a_bad_track_and_leaves_no_stream_when_off() {
    isolated(|folder| {
        let mut server = Server::start(folder);
        let audio = Audio::new();
        audio.set_effects_enabled(false);
        audio.play_effect(TONE);
        assert_eq!(play(&audio, Track::Embedded(TONE)), Ok(()));
        // The effect was asked for first, and would be four times as loud as the music.
        assert!(peak(&server.listen_to_sound(A_MOMENT)) < 2.0 * GENTLE);
        server.wait_for_tone(GENTLE);
        assert_eq!(play(&audio, Track::Embedded(b"text")), Err(TrackError::NotAudio));
        audio.set_music_volume(1.0);
        server.wait_for_tone(0.5);
        assert_eq!(server.open_streams(), 1);

        // The stop must also cancel the track that is still loading.
        audio.play_music(Track::Embedded(TONE), drop);
        audio.stop_music();
        wait_until("the stream closes", || server.open_streams() == 0);
    });
}

#[test_needing(pulseaudio)]
fn an_effect_opens_a_stream_that_closes_again_by_itself() {
    isolated(|folder| {
        let mut server = Server::start(folder);
        let audio = Audio::new();
        audio.play_effect(b"not a clip");
        for _ in 0..2 {
            audio.play_effect(TONE);
            server.wait_for_sound();
            wait_until("the stream closes", || server.open_streams() == 0);
            server.heard();
        }
    });
}

#[test_needing(pulseaudio)]
fn a_device_with_a_format_of_its_own_plays_in_tune() {
    isolated(|folder| {
        // This plugin converts between integer formats only, so it refuses the mix's.
        let config =
            "pcm.default { type linear slave { pcm { type plug slave.pcm { type pulse } } format S16_LE } }";
        fs::write(folder.join("alsa.conf"), config).unwrap();
        let mut server = Server::start(folder);
        let audio = Audio::new();
        assert_eq!(play(&audio, Track::Embedded(TONE)), Ok(()));
        server.wait_for_tone(GENTLE);
    });
}

#[test_needing(pulseaudio)]
fn sound_comes_with_a_server_goes_quietly_with_it_and_returns() {
    isolated(|folder| {
        let audio = Audio::new();
        assert_eq!(play(&audio, Track::Embedded(TONE)), Ok(()));
        for _ in 0..3 {
            audio.play_effect(TONE);
            assert!(cpu_percent(2 * A_MOMENT) < 15.0, "a busy loop");
            Server::start(folder).wait_for_tone(GENTLE);
        }
    });
}

#[test_needing(pulseaudio)]
fn a_frozen_server_blocks_nobody_and_sound_returns_when_it_thaws() {
    isolated(|folder| {
        let mut server = Server::start(folder);
        let audio = Audio::new();
        assert_eq!(play(&audio, Track::Embedded(TONE)), Ok(()));
        server.wait_for_tone(GENTLE);
        server.signal("STOP");
        assert!(cpu_percent(8 * A_MOMENT) < 15.0, "a busy loop");
        assert_eq!(play(&audio, Track::Embedded(b"")), Err(TrackError::Empty));
        server.signal("CONT");
        server.wait_for_tone(GENTLE);
    });
}

#[test_needing(pulseaudio)]
fn an_hour_long_track_is_not_held_in_memory() {
    isolated(|folder| {
        let path = folder.join("hour.wav");
        let data_bytes: u32 = 3600 * 16_000;
        let mut opening = TONE.to_vec();
        opening[4..8].copy_from_slice(&(data_bytes + 36).to_le_bytes());
        opening[40..44].copy_from_slice(&data_bytes.to_le_bytes());
        fs::write(&path, opening).unwrap();
        fs::File::options().write(true).open(&path).unwrap().set_len(u64::from(data_bytes) + 44).unwrap();

        let mut server = Server::start(folder);
        let audio = Audio::new();
        let before = peak_memory_kb();
        assert_eq!(play(&audio, Track::File(path)), Ok(()));
        server.listen_to_sound(4 * A_MOMENT);
        assert!(peak_memory_kb() - before < 15_000, "from {before} to {} kB", peak_memory_kb());
    });
}
