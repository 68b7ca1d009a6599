use std::path::Path;

use super::*;

mod formats;
mod opus;
mod quirks;

fn file(path: &str) -> Track {
    Track::File(Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

fn decoded(bytes: Vec<u8>) -> Vec<Frame> {
    clip(bytes.leak()).unwrap()
}

fn left(frames: Frames, count: usize) -> Vec<f32> {
    frames.take(count).map(|[left, _]| left).collect()
}

fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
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
        left(Box::new(clip(include_bytes!("../../../../assets/sound/open.flac")).unwrap().into_iter()), RATE);
    assert_eq!(tap.len(), RATE * 90 / 1000);
    assert!(level(&tap[..RATE / 200]) > 0.05);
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
#[ignore = "decodes hours of sound; run it alone, in a release build"]
fn memory_is_flat_over_a_long_track_looped() {
    const SECONDS: usize = 600;
    let folder = tempfile::tempdir().unwrap();
    for (name, options) in [
        ("long.flac", ""),
        ("long.opus", "-compression_level 0"),
        ("long.m4a", "-c:a alac"),
        ("long.aiff", ""),
        ("long.wav", "-c:a adpcm_ms"),
        ("long.mp3", "-q:a 4 -write_xing 0"),
    ] {
        let path = folder.path().join(name);
        let mut ffmpeg = std::process::Command::new("ffmpeg");
        ffmpeg.args(["-v", "error", "-f", "lavfi", "-i", &format!("sine=r=8000:d={SECONDS}")]);
        assert!(ffmpeg.args(options.split_whitespace()).arg(&path).status().unwrap().success());
        let mut frames = looped(Track::File(path)).unwrap();
        let mut pages_after = |seconds| {
            assert!(frames.nth(seconds * RATE).is_some());
            let statm = std::fs::read_to_string("/proc/self/statm").unwrap();
            statm.split(' ').nth(1).unwrap().parse::<usize>().unwrap()
        };
        let pages = [10, SECONDS, 3 * SECONDS].map(&mut pages_after);
        println!("{name}: {pages:?} resident pages at first, after one loop, and after three more");
        assert!(pages[2] < pages[0] + 256);
    }
}
