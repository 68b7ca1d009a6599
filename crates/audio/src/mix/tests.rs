use std::f32::consts::TAU;

use super::*;
use crate::limiter::CEILING;

/// The left channel of the next `millis` of output.
fn listen(mix: &mut Mix, millis: usize) -> Vec<f32> {
    let blocks = (millis * RATE / 1000).div_ceil(BLOCK_FRAMES);
    (0..blocks).flat_map(|_| mix.next_block()).map(|[left, _]| left).collect()
}

fn steady(level: f32) -> Option<Feed> {
    Some(Feed::of(vec![[level; 2]; 5 * RATE]))
}

fn tone(hertz: f32, frames: usize) -> Vec<Frame> {
    (0..frames).map(|frame| [(TAU * hertz * frame as f32 / RATE as f32).sin(); 2]).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn the_slider_follows_a_square_law_and_ignores_nonsense() {
    let mut mix = Mix::new();
    mix.set_music(steady(0.8));
    assert!((peak(&listen(&mut mix, 400)) - 0.2).abs() < 1e-3, "the default is 12 dB down");
    for (position, level) in [(0.25, 0.05), (f32::NAN, 0.05), (7.0, 0.8), (-1.0, 0.0)] {
        mix.set_volume(position);
        listen(&mut mix, 400);
        assert!((peak(&listen(&mut mix, 10)) - level).abs() < 1e-3, "at {position}");
    }
}

#[test]
fn starting_dragging_switching_and_stopping_make_no_step() {
    let changes: [fn(&mut Mix); 6] = [
        |mix| mix.set_music(steady(0.8)),
        |mix| mix.set_volume(1.0),
        |mix| mix.set_volume(0.0),
        |mix| mix.set_volume(1.0),
        |mix| mix.set_music(steady(-0.8)),
        // As `stop_music` does it.
        |mix| (0..2).for_each(|_| mix.set_music(None)),
    ];
    let mut mix = Mix::new();
    let mut heard = vec![0.0];
    for change in changes {
        change(&mut mix);
        heard.extend(listen(&mut mix, 400));
    }
    let steps: Vec<f32> = heard.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(peak(&heard) > 0.79 && peak(&steps) < 0.002, "a step of {}", peak(&steps));
    assert!(!mix.has_sound() && mix.quiet_for() > Duration::from_millis(100));
}

#[test]
fn music_at_no_volume_needs_no_device() {
    let mut mix = Mix::new();
    mix.set_volume(0.0);
    mix.set_music(steady(0.5));
    assert!(!mix.has_sound());
    mix.set_volume(0.1);
    assert!(mix.has_sound());
}

#[test]
fn an_effect_is_unchanged_one_block_later_and_a_burst_counts_once() {
    let clip: Clip = vec![[0.5, -0.5]; BLOCK_FRAMES].into();
    let mut mix = Mix::new();
    (0..1000).for_each(|_| mix.add_effect(Clip::clone(&clip)));
    assert_eq!([mix.next_block(), mix.next_block()], [SILENCE, [[0.5, -0.5]; BLOCK_FRAMES]]);
    assert_eq!(mix.next_block(), SILENCE);
}

#[test]
fn full_scale_effects_at_any_rate_over_full_scale_music_never_clip() {
    let clips: [Clip; 2] = [tone(200.0, RATE / 4).into(), tone(75.0, RATE / 2).into()];
    for gap in [1, 10, 30, 200] {
        let mut mix = Mix::new();
        let mut heard = Vec::new();
        mix.set_volume(1.0);
        mix.set_music(Some(Feed::of(tone(100.0, 3 * RATE))));
        while heard.len() < RATE {
            clips.iter().for_each(|clip| mix.add_effect(Clip::clone(clip)));
            heard.extend(listen(&mut mix, gap));
        }
        assert!((0.8..=CEILING + 1e-5).contains(&peak(&heard)), "{} every {gap} ms", peak(&heard));
        let flat_top = heard.windows(4).any(|run| run.iter().all(|sample| sample.abs() > CEILING - 1e-5));
        assert!(!flat_top, "every {gap} ms");
    }
}

#[test]
fn a_stalled_decoder_does_not_hold_up_effects() {
    let (release, stalled) = std::sync::mpsc::channel();
    let mut mix = Mix::new();
    mix.set_music(Some(Feed::start(Box::new(stalled.into_iter()))));
    mix.add_effect(vec![[0.5; 2]; 10].into());
    assert_eq!(peak(&listen(&mut mix, 10)), 0.5);
    assert!(mix.has_sound() && release.send([0.0; 2]).is_ok());
}

#[test]
fn a_decoder_that_panics_in_mid_track_only_ends_the_music() {
    let mut mix = Mix::new();
    mix.set_music(Some(Feed::start(Box::new(std::iter::from_fn(|| panic!("a bad packet"))))));
    let ended = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        mix.next_block();
        !mix.has_sound()
    });
    assert!(ended);
}
