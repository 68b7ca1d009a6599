//! Every format's pitch, length and loop.

use std::f32::consts::TAU;

use super::*;

/// The tones are whole cycles of 440 Hz, so a perfect loop is an unbroken tone.
fn check_loop(bytes: Vec<u8>) {
    let heard = left(looped(Track::Embedded(bytes.leak())).unwrap(), 4 * RATE);
    assert_eq!(heard.len(), 4 * RATE);
    let tone: Vec<f32> =
        (0..heard.len()).map(|frame| (TAU * 440.0 * frame as f32 / RATE as f32).sin()).collect();
    for (index, (heard, tone)) in heard.chunks(RATE / 200).zip(tone.chunks(RATE / 200)).enumerate() {
        let shared = heard.iter().zip(tone).map(|(a, b)| a * b).sum::<f32>() / tone.len() as f32;
        let likeness = shared / (level(heard) * level(tone));
        assert!(
            level(heard) > 0.2 && likeness > 0.95,
            "level {}, likeness {likeness} at {index}",
            level(heard)
        );
    }
}

/// In frames at the track's own rate.
pub fn length(bytes: Vec<u8>) -> usize {
    pass(&OpenTrack::Embedded(bytes.leak()), Level::Warn).unwrap().0.count()
}

pub fn check_exact(name: &str, frames: usize) {
    assert_eq!(length(fixture(name)), frames, "{name}");
    check_loop(fixture(name));
}

/// For a file that does not say how much of it is padding. `frames` is what FFmpeg decodes.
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
fn mp3_loops() {
    check_exact("tone.mp3", 22_050);
}

#[test]
fn vorbis_loops() {
    check_exact("tone.ogg", 24_000);
}

#[test]
fn opus_loops_in_one_page_or_several() {
    check_exact("tone.opus", 24_000);
    check_exact("long-opus.ogg", 72_000);
}

#[test]
fn flac_loops() {
    check_exact("tone.flac", 11_025);
    check_exact("flac.oga", 4000);
}

#[test]
fn wav_loops() {
    check_exact("tone.wav", 4000);
}

#[test]
fn adpcm_loops() {
    check_padded("ima-adpcm.wav", 4068);
    check_padded("ms-adpcm.wav", 4072);
}

#[test]
fn aiff_loops_without_playing_the_tag_after_its_sound() {
    check_exact("tone.aiff", 4000);
    check_exact("float.aifc", 400);
}

#[test]
fn aac_loops() {
    check_exact("tone.m4a", 22_050);
    check_exact("index-first.m4a", 22_050);
    check_padded("tone.aac", 12_288);
}

#[test]
fn alac_loops() {
    check_exact("lossless.m4a", 4000);
    check_exact("lossless-96k.m4a", 4800);
}

#[test]
fn a_variable_rate_mp3_with_no_xing_header_plays_to_its_end() {
    check_padded("no-xing.mp3", 89_856);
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
    check_loop([vec![0; 300], fixture("tone.mp3")].concat());
}
