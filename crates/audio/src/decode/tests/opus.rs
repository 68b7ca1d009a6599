//! Opus against what the reference decoder, libopus, makes of the same files.

use super::*;
use crate::opus::Opus;

#[test]
fn celt_silk_hybrid_and_surround_match() {
    for name in "celt-mono celt-stereo silk-mono silk-stereo hybrid-mono hybrid-stereo surround".split(' ') {
        let ours = decoded(fixture(&format!("opus/{name}.opus")));
        let reference = decoded(fixture(&format!("opus/{name}.flac")));
        assert_eq!(ours.len(), reference.len(), "{name}");
        let (ours, reference) = (ours.as_flattened(), reference.as_flattened());
        let error: Vec<f32> = ours.iter().zip(reference).map(|(a, b)| a - b).collect();
        let decibels = 20.0 * (level(reference) / level(&error)).log10();
        assert!(decibels > 60.0, "{name} differs at {decibels} dB down");
    }
}

fn header(channels: u8, gain: i16, family_and_table: &[u8]) -> Vec<u8> {
    [b"OpusHead\x01", &[channels][..], &[0; 6], &gain.to_le_bytes(), family_and_table].concat()
}

#[test]
fn the_headers_gain_is_applied() {
    let mut demuxer = OpenTrack::Embedded(fixture("tone.opus").leak()).demuxer().unwrap();
    let packet = demuxer.packets.next_packet().unwrap().unwrap().data;
    let level_at = |gain| level(Opus::new(&header(1, gain, &[0])).unwrap().decode(&packet).unwrap());
    assert!((level_at(-20 * 256) / level_at(0) - 0.1).abs() < 1e-4);
}

#[test]
fn a_header_with_an_impossible_layout_is_refused() {
    assert!(Opus::new(&header(2, 0, &[1, 1, 1, 0, 1])).is_ok());
    for table in [&[1, 1, 1, 0, 2][..], &[1, 0, 0, 255, 255], &[1, 1, 2, 0, 1], &[1, 200, 100, 0, 1], &[1, 1]]
    {
        assert!(Opus::new(&header(2, 0, table)).is_err(), "{table:?}");
    }
}
