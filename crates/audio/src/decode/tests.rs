use std::path::Path;

use super::*;

fn file(path: &str) -> Track {
    Track::File(Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
}

fn left(frames: Frames, count: usize) -> Vec<f32> {
    frames.take(count).map(|[left, _]| left).collect()
}

fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// Each fixture is exactly 220 cycles of 440 Hz, so a perfect loop is an unbroken tone.
fn check_loop(name: &str) {
    let heard = left(looped(file(&format!("tests/fixtures/{name}"))).unwrap(), 2 * RATE);
    assert_eq!(heard.len(), 2 * RATE);
    let quietest = heard.chunks(RATE / 400).map(level).fold(1.0, f32::min);
    assert!(quietest > 0.15, "a gap, at level {quietest}");
    let cycles = heard.windows(2).filter(|pair| pair[0] < 0.1 && pair[1] >= 0.1).count();
    assert!((878..=882).contains(&cycles), "{cycles} cycles in two seconds");
}

#[test]
fn mp3_loops() {
    check_loop("tone.mp3");
}

#[test]
fn ogg_loops() {
    check_loop("tone.ogg");
}

#[test]
fn flac_loops() {
    check_loop("tone.flac");
}

#[test]
fn wav_loops() {
    check_loop("tone.wav");
}

#[test]
fn m4a_loops() {
    check_loop("tone.m4a");
    check_loop("index-first.m4a");
}

#[test]
fn a_file_deleted_while_it_plays_goes_on_looping() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("音乐.mp3");
    std::fs::write(&path, include_bytes!("../../tests/fixtures/tone.ogg")).unwrap();
    let frames = looped(Track::File(path.clone())).unwrap();
    std::fs::remove_file(path).unwrap();
    assert!(level(&left(frames, 2 * RATE)[RATE..]) > 0.2);
}

#[test]
fn a_track_of_a_few_frames_loops() {
    let wav = &include_bytes!("../../tests/fixtures/tone.wav")[..4000 - 1600];
    assert!(clip(wav).unwrap().len() < SHORT_LOOP_FRAMES);
    assert!(level(&left(looped(Track::Embedded(wav)).unwrap(), RATE)[RATE / 2..]) > 0.3);
}

#[test]
fn mono_and_surround_become_stereo_and_wild_samples_are_tamed() {
    let frame = |samples: &[f32]| next_frame(&mut samples.iter().copied(), samples.len() as u16);
    assert_eq!(frame(&[0.5]), Some([0.5, 0.5]));
    assert_eq!(frame(&[0.5, -0.25]), Some([0.5, -0.25]));
    assert_eq!(frame(&[0.0, 0.0, 0.5, 0.0, 0.0, 0.0]), Some([0.25, 0.25]));
    assert_eq!(frame(&[f32::NAN, f32::INFINITY]), Some([0.0, MAX_SAMPLE]));
}

#[test]
fn the_shipped_music_loops_to_the_sample_without_a_click_or_a_change_of_level() {
    const LENGTH: usize = 130 * RATE;
    let heard = left(looped(file("../../assets/sound/music.ogg")).unwrap(), LENGTH + 5 * RATE);
    assert!(heard[..RATE] == heard[LENGTH..][..RATE]);
    assert!(heard.iter().all(|sample| sample.abs() < 0.8));

    let step = |at: usize| (heard[at] - heard[at - 1]).abs();
    let usual = (LENGTH - RATE / 10..LENGTH).map(step).fold(0.0, f32::max);
    assert!(step(LENGTH) < 2.0 * usual, "a step of {} among steps of {usual}", step(LENGTH));
    let change = level(&heard[LENGTH..]) / level(&heard[LENGTH - 5 * RATE..LENGTH]);
    assert!((0.8..1.25).contains(&change), "the level changes {change} times");
}
