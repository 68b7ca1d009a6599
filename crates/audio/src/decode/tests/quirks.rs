//! Files that other players take, although their headers are unusual or slightly wrong.

use super::formats::length;
use super::*;

fn check_same_sound(bytes: Vec<u8>, name: &str) {
    assert!(decoded(bytes) == decoded(fixture(name)), "{name}");
}

fn patched(name: &str, at: usize, bytes: &[u8]) -> Vec<u8> {
    let mut file = fixture(name);
    file[at..at + bytes.len()].copy_from_slice(bytes);
    file
}

#[test]
fn a_wav_plays_whatever_size_its_header_gives_the_file() {
    let size = fixture("tone.wav").len() as u32 - 8;
    for stated in [size - 8, size + 8, 0, 36, u32::MAX] {
        check_same_sound(patched("tone.wav", 4, &stated.to_le_bytes()), "tone.wav");
    }
}

#[test]
fn a_wav_whose_recorder_never_wrote_the_size_of_its_sound_plays_to_the_end() {
    for stated in [0, 0x7fff_ffff, u32::MAX] {
        check_same_sound(patched("tone.wav", 40, &stated.to_le_bytes()), "tone.wav");
    }
}

#[test]
fn an_aiff_written_to_a_pipe_plays_to_the_end() {
    let whole = fixture("tone.aiff");
    let sound = whole.windows(4).position(|name| name == b"SSND").unwrap();
    let mut piped = patched("tone.aiff", sound + 4, &[0; 4]);
    piped[4..8].fill(0);
    piped.truncate(sound + 16 + 2 * 4000);
    check_same_sound(piped, "tone.aiff");
}

#[test]
fn a_malformed_tag_does_not_keep_a_wav_or_a_flac_from_playing() {
    let wav = fixture("tone.wav");
    check_same_sound([&wav[..36], b"LIST\x0d\0\0\0INFOINAM\xff\0\0\0T\0", &wav[36..]].concat(), "tone.wav");
    let flac = fixture("tone.flac");
    check_same_sound([&flac[..42], b"\x06\0\0\x03abc", &flac[42..]].concat(), "tone.flac");
}

#[test]
fn rf64_plays_under_either_name_and_without_the_tag_after_its_sound() {
    check_same_sound(patched("rf64.wav", 0, b"BW64"), "rf64.wav");
    assert_eq!(length([&fixture("rf64.wav")[..], b"id3 \x04\0\0\0Tone"].concat()), 400);
}

#[test]
fn a_flac_plays_whatever_block_sizes_its_header_gives() {
    for (at, sizes) in [(8, &[0, 0][..]), (8, &[0, 16]), (8, &[0; 4])] {
        check_same_sound(patched("tone.flac", at, sizes), "tone.flac");
    }
}

#[test]
fn flac_of_32_bits_keeps_channels_whose_difference_needs_33() {
    assert!(decoded(fixture("32-bit-stereo.flac")).iter().all(|[left, right]| (left + right).abs() < 1e-6));
}

#[test]
fn an_m4a_plays_with_a_tag_before_or_after_it() {
    let id3v1 = [&b"TAG"[..], &[b'x'; 125]].concat();
    for name in ["tone.m4a", "index-first.m4a", "lossless.m4a"] {
        for tag in [&id3v1[..], b"APETAGEX\xd0\x07\0\0", b"\n"] {
            check_same_sound([&fixture(name), tag].concat(), name);
        }
        check_same_sound([&b"ID3\x03\0\0\0\0\0\x02\0\0"[..], &fixture(name)].concat(), name);
    }
}
