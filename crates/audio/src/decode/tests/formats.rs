//! Every format's pitch, length and loop.

use std::f32::consts::TAU;

use super::*;

/// The tones are whole cycles of 440 Hz, so a perfect loop is an unbroken tone.
fn check_loop(name: &str, bytes: Vec<u8>) {
    let heard = left(looped(Track::Embedded(bytes.leak())).unwrap(), 4 * RATE);
    assert_eq!(heard.len(), 4 * RATE);
    let tone: Vec<f32> =
        (0..heard.len()).map(|frame| (TAU * 440.0 * frame as f32 / RATE as f32).sin()).collect();
    for (index, (heard, tone)) in heard.chunks(RATE / 200).zip(tone.chunks(RATE / 200)).enumerate() {
        let shared = heard.iter().zip(tone).map(|(a, b)| a * b).sum::<f32>() / tone.len() as f32;
        let likeness = shared / (level(heard) * level(tone));
        assert!(level(heard) > 0.2 && likeness > 0.95, "{name}: likeness {likeness} at {index}");
    }
}

/// In frames at the track's own rate.
pub fn length(bytes: Vec<u8>) -> usize {
    pass(&OpenTrack::Embedded(bytes.leak()), Level::Warn).unwrap().0.count()
}

/// `tests/fixtures/README.md` says what each file is.
#[test]
fn every_format_that_states_its_length_loops_without_a_gap() {
    for (frames, names) in [
        (400, "float.aifc rf64.wav 32-bit-mono.flac 32-bit-stereo.flac"),
        (2400, "extensible-alaw.wav"),
        (4000, "tone.wav tone.aiff flac.oga lossless.m4a"),
        (4800, "lossless-96k.m4a"),
        (11_025, "tone.flac"),
        (22_050, "tone.mp3 tone.m4a index-first.m4a"),
        (24_000, "tone.ogg tone.opus"),
        (72_000, "long-opus.ogg"),
    ] {
        for name in names.split(' ') {
            assert_eq!(length(fixture(name)), frames, "{name}");
            check_loop(name, fixture(name));
        }
    }
}

#[test]
fn a_file_that_does_not_state_its_padding_plays_to_its_end_and_loops_in_tune() {
    check_padded("ima-adpcm.wav", 4068);
    check_padded("ms-adpcm.wav", 4072);
    check_padded("tone.aac", 12_288);
    check_padded("no-xing.mp3", 89_856);
}

/// `frames` is what FFmpeg decodes.
fn check_padded(name: &str, frames: usize) {
    assert_eq!(length(fixture(name)), frames, "{name}");
    let once = decoded(fixture(name)).len();
    let heard = left(looped(Track::Embedded(fixture(name).leak())).unwrap(), 2 * once);
    for end in [once, 2 * once] {
        let quarter_second = &heard[end - RATE / 10 - RATE / 4..end - RATE / 10];
        let hertz = 4 * quarter_second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!(hertz.abs_diff(440) <= 4, "{name} is at {hertz} Hz");
        assert!((0.3..0.4).contains(&level(quarter_second)), "{name}");
    }
}

#[test]
fn joined_mp3s_play_past_the_length_that_the_first_states() {
    assert!(length(fixture("tone.mp3").repeat(3)) >= 3 * 22_050);
}

#[test]
fn what_is_left_of_a_cut_off_opus_plays() {
    let whole = fixture("long-opus.ogg");
    let page = 48_000;
    let pre_skip = 312;
    assert_eq!(length(whole[..whole.len() - 100].to_vec()), page - pre_skip);
}

fn tag(version: u8, flags: u8, content: &[u8]) -> Vec<u8> {
    let size = [21, 14, 7, 0].map(|shift| (content.len() >> shift) as u8 & 0x7f);
    [b"ID3", &[version, 0, flags][..], &size, content].concat()
}

#[test]
fn no_tag_keeps_a_song_from_playing() {
    let encoding_seven = tag(3, 0, b"TIT2\0\0\0\x05\0\0\x07Tone");
    let overlong_frame = tag(3, 0, b"TIT2\x7f\0\0\0\0\0\0Tone");
    let with_footer =
        [tag(4, 0x10, b"TIT2\0\0\0\x02\0\0\x07T"), b"3DI\x04\0\x10\0\0\0\x0c".to_vec()].concat();
    let huge_and_like_sound = tag(3, 0, &b"\xff\xf1OggS".repeat(400_000));
    for tag in [encoding_seven.repeat(2), encoding_seven, overlong_frame, with_footer, huge_and_like_sound] {
        for name in ["tone.mp3", "no-xing.mp3", "tone.flac", "tone.aac", "tone.opus"] {
            assert!(decoded([&tag[..], &fixture(name)].concat()) == decoded(fixture(name)), "{name}");
        }
    }
}

#[test]
fn an_mp3_plays_after_stray_bytes() {
    check_loop("tone.mp3", [vec![0; 300], fixture("tone.mp3")].concat());
}
