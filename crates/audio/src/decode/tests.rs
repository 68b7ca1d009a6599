use std::f32::consts::TAU;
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
fn a_short_effect_keeps_its_attack() {
    let tap =
        left(Box::new(clip(include_bytes!("../../../../assets/sound/open.ogg")).unwrap().into_iter()), RATE);
    assert_eq!(tap.len(), RATE * 90 / 1000);
    assert!(level(&tap[..RATE / 200]) > 0.05);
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

#[cfg(target_os = "linux")]
#[test]
#[ignore = "decodes three hours of sound; run it alone, in a release build"]
fn memory_is_flat_over_an_hour_long_track_looped() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hour.flac");
    let mut sox = std::process::Command::new("sox");
    sox.args(["-r", "8000", "-n", "-b", "16"])
        .arg(&path)
        .args(["synth", "3600", "sine", "440", "gain", "-6"]);
    assert!(sox.status().unwrap().success());
    let mut frames = looped(Track::File(path)).unwrap();
    let mut pages_after = |seconds| {
        assert!(frames.nth(seconds * RATE).is_some());
        let statm = std::fs::read_to_string("/proc/self/statm").unwrap();
        statm.split(' ').nth(1).unwrap().parse::<usize>().unwrap()
    };
    let (early, late) = (pages_after(60), pages_after(3 * 3600));
    println!("resident pages: {early} after a minute, {late} after three hours");
    assert!(late < early + 256);
}
