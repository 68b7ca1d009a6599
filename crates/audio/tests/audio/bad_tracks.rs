use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use minesweeper_audio::{Audio, Track, TrackError};

use crate::{TONE, play};

/// At no volume the device is never opened.
fn muted() -> Audio {
    let audio = Audio::new();
    audio.set_music_volume(0.0);
    audio
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

fn verdict(content: &[u8]) -> Result<(), TrackError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("song.mp3");
    fs::write(&path, content).unwrap();
    play(&muted(), Track::File(path))
}

#[test]
fn an_empty_file_is_called_empty() {
    assert_eq!(verdict(b""), Err(TrackError::Empty));
}

#[test]
fn text_named_mp3_is_not_audio() {
    assert_eq!(verdict("Lyrics, 歌词\n".repeat(500).as_bytes()), Err(TrackError::NotAudio));
}

#[test]
fn an_unsupported_codec_is_not_called_damage() {
    for name in ["tone.opus", "lossless.m4a"] {
        assert_eq!(verdict(&fixture(name)), Err(TrackError::NotAudio), "{name}");
    }
}

#[test]
fn a_cut_off_m4a_is_damaged_wherever_its_index_is() {
    for name in ["tone.m4a", "index-first.m4a"] {
        let whole = fixture(name);
        assert_eq!(verdict(&whole), Ok(()));
        for kept in [20, 500, 2000, 4000] {
            assert_eq!(verdict(&whole[..kept]), Err(TrackError::Damaged), "{kept} bytes of {name}");
        }
    }
}

#[test]
fn an_m4a_table_that_claims_billions_of_entries_is_damaged() {
    for (table, count_at) in [(b"stts", 8), (b"stsc", 8), (b"stco", 8), (b"elst", 8), (b"stsz", 12)] {
        let mut file = fixture("tone.m4a");
        let at = file.windows(4).rposition(|name| name == table).unwrap();
        file[at + count_at] = 0xff;
        assert_eq!(verdict(&file), Err(TrackError::Damaged), "{}", table.escape_ascii());
    }
}

#[test]
fn a_header_with_no_sound_is_damaged() {
    for name in ["tone.mp3", "tone.ogg", "tone.flac", "tone.wav"] {
        assert_eq!(verdict(&fixture(name)[..44]), Err(TrackError::Damaged), "{name}");
    }
}

#[test]
fn a_file_since_deleted_and_a_folder_are_named_as_such() {
    let folder = tempfile::tempdir().unwrap();
    let cause = |path: &Path| play(&muted(), Track::File(path.to_owned())).unwrap_err();
    assert_eq!(cause(&folder.path().join("gone.ogg")), TrackError::Io(ErrorKind::NotFound));
    assert_eq!(cause(&folder.path().join("gone.ogg")).to_string(), "the file does not exist");
    assert_eq!(cause(folder.path()).to_string(), "it is a folder");
}

#[cfg(unix)]
#[test]
fn an_oversized_file_and_a_pipe_are_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    let (huge, pipe) = (folder.path().join("huge.wav"), folder.path().join("pipe.wav"));
    fs::File::create(&huge).unwrap().set_len((4 << 30) + 1).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert_eq!(play(&muted(), Track::File(huge)).unwrap_err().to_string(), "the file is larger than 4 GiB");
    assert_eq!(play(&muted(), Track::File(pipe)), Err(TrackError::NotAudio));
}

#[test]
fn a_decoder_panic_is_damage_and_the_next_track_loads() {
    let mut no_sample_rate = TONE.to_vec();
    no_sample_rate[24..28].fill(0);
    let audio = muted();
    assert_eq!(play(&audio, Track::Embedded(no_sample_rate.leak())), Err(TrackError::Damaged));
    assert_eq!(play(&audio, Track::Embedded(TONE)), Ok(()));
}

#[test]
fn verdicts_come_in_the_order_of_the_requests() {
    let (audio, (report, reports)) = (muted(), std::sync::mpsc::channel());
    for bytes in [TONE, b"", TONE, b"text"] {
        let report = report.clone();
        audio.play_music(Track::Embedded(bytes), move |result| report.send(result).unwrap());
    }
    drop(report);
    assert_eq!(Vec::from_iter(reports), [Ok(()), Err(TrackError::Empty), Ok(()), Err(TrackError::NotAudio)]);
}
