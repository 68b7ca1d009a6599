use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use minesweeper_audio::{Audio, EXTENSIONS, Track, TrackError};

use crate::{TONE, play};

/// At no volume the device is never opened.
fn muted() -> Audio {
    let audio = Audio::new();
    audio.set_music_volume(0.0);
    audio
}

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(fixtures().join(name)).unwrap()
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
fn text_or_a_picture_named_mp3_is_not_audio() {
    assert_eq!(verdict("Lyrics, 歌词\n".repeat(500).as_bytes()), Err(TrackError::NotAudio));
    let utf16: Vec<u8> = "\u{feff}Lyrics".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(verdict(&utf16), Err(TrackError::NotAudio));
    assert_eq!(verdict(include_bytes!("../../../../assets/icons/256.png")), Err(TrackError::NotAudio));
}

#[test]
fn a_valid_file_that_does_not_play_is_unsupported_with_or_without_a_tag() {
    let files: Vec<_> = fs::read_dir(fixtures().join("unsupported")).unwrap().collect();
    assert!(files.len() > 10);
    for file in files {
        let path = file.unwrap().path();
        let content = fs::read(&path).unwrap();
        assert_eq!(verdict(&content), Err(TrackError::Unsupported), "{path:?}");
        let tagged = [b"ID3\x03\0\0\0\0\0\x02\0\0", &content[..]].concat();
        assert_eq!(verdict(&tagged), Err(TrackError::Unsupported), "tagged {path:?}");
    }
    assert_eq!(TrackError::Unsupported.to_string(), "the file's format is not supported");
}

#[test]
fn the_file_dialog_offers_the_ending_of_every_fixture_that_plays() {
    let files = fs::read_dir(fixtures()).unwrap().map(|file| file.unwrap().path());
    let playing = files.filter(|path| play(&muted(), Track::File(path.clone())).is_ok());
    let mut endings: BTreeSet<_> = playing.map(|path| path.extension().unwrap().to_owned()).collect();
    endings.insert("aif".into());
    assert_eq!(endings, EXTENSIONS.iter().map(Into::into).collect());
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
fn an_alac_header_that_claims_millions_of_frames_a_packet_is_refused() {
    let mut file = fixture("lossless.m4a");
    let at = file.windows(4).rposition(|name| name == b"alac").unwrap();
    file[at + 8] = 1;
    assert_eq!(verdict(&file), Err(TrackError::Unsupported));
}

#[test]
fn a_header_with_no_sound_is_damaged() {
    for name in ["tone.mp3", "tone.ogg", "tone.flac", "tone.wav", "tone.opus", "tone.aiff", "ms-adpcm.wav"] {
        for kept in [16, 30, 44] {
            assert_eq!(verdict(&fixture(name)[..kept]), Err(TrackError::Damaged), "{kept} bytes of {name}");
        }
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
    let huge = folder.path().join("huge.wav");
    let pipe = folder.path().join("pipe.wav");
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
    let audio = muted();
    let (report, reports) = std::sync::mpsc::channel();
    for bytes in [TONE, b"", TONE, b"text"] {
        let report = report.clone();
        audio.play_music(Track::Embedded(bytes), move |result| report.send(result).unwrap());
    }
    drop(report);
    assert_eq!(Vec::from_iter(reports), [Ok(()), Err(TrackError::Empty), Ok(()), Err(TrackError::NotAudio)]);
}
