//! Varies the timing and the loudness of a score's notes, so that it sounds played by people.

use std::f64::consts::{PI, TAU};

use anyhow::{Context, Result, bail};
use midly::{MetaMessage, MidiMessage, Smf, Timing, TrackEvent, TrackEventKind};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Gives the performance as MIDI, with room at the end to ring out, and the seconds that its bars last.
pub fn perform(score: &[u8]) -> Result<(Vec<u8>, f64)> {
    let mut midi = Smf::parse(score)?;
    let metre = Metre::of(&midi)?;
    let end = midi.tracks.iter().map(|track| track.iter().map(|event| event.delta.as_int()).sum());
    let bars = end.max().unwrap_or(0) / metre.bar;
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    for track in &mut midi.tracks {
        *track = perform_part(track, &metre, (bars + RINGING_BARS) * metre.bar, &mut chance);
    }
    let mut performance = Vec::new();
    midi.write_std(&mut performance)?;
    Ok((performance, f64::from(bars * metre.bar) * metre.tick_seconds))
}

const PHRASE_BARS: u32 = 4;
const RINGING_BARS: u32 = 3;
/// How much slower the ends of a phrase are than its average.
const RUBATO: f64 = 0.04;
/// How much louder the middle of a phrase is than its ends, in MIDI velocity.
const SWELL: f64 = 9.0;
const UNEVEN_VELOCITY: f64 = 3.0;
const LATEST_SECONDS: f64 = 0.016;
const HARP: u8 = 46;

struct Metre {
    /// Ticks in a bar.
    bar: u32,
    tick_seconds: f64,
}

impl Metre {
    fn of(midi: &Smf) -> Result<Metre> {
        let Timing::Metrical(quarter) = midi.header.timing else { bail!("the score has no beat") };
        let quarter = u32::from(quarter.as_int());
        let mut bar = None;
        let mut tick_seconds = None;
        for event in midi.tracks.iter().flatten() {
            match event.kind {
                TrackEventKind::Meta(MetaMessage::TimeSignature(beats, unit, ..)) => {
                    bar = Some((4 * quarter * u32::from(beats)) >> unit);
                }
                TrackEventKind::Meta(MetaMessage::Tempo(micros)) => {
                    tick_seconds = Some(f64::from(micros.as_int()) / 1e6 / f64::from(quarter));
                }
                _ => {}
            }
        }
        Ok(Metre {
            bar: bar.context("the score has no metre")?,
            tick_seconds: tick_seconds.context("the score has no tempo")?,
        })
    }

    /// How far through its phrase a tick is, from 0 to 1.
    fn phase(&self, tick: u32) -> f64 {
        (f64::from(tick) / f64::from(PHRASE_BARS * self.bar)).fract()
    }

    /// Speeds up in the middle of a phrase and slows at its ends, without changing its length.
    fn with_rubato(&self, tick: u32) -> u32 {
        let lag = RUBATO * f64::from(PHRASE_BARS * self.bar) / TAU * (TAU * self.phase(tick)).sin();
        (f64::from(tick) + lag).round() as u32
    }
}

fn perform_part<'a>(
    part: &[TrackEvent<'a>],
    metre: &Metre,
    end: u32,
    chance: &mut Xoshiro256PlusPlus,
) -> Vec<TrackEvent<'a>> {
    let mut written = 0;
    let mut is_harp = false;
    let mut timed = Vec::new();
    for &TrackEvent { delta, mut kind } in part {
        written += delta.as_int();
        let mut tick = written;
        match &mut kind {
            TrackEventKind::Midi { message, .. } => match message {
                MidiMessage::ProgramChange { program } => is_harp = *program == HARP,
                MidiMessage::NoteOn { vel, .. } => {
                    let swell = SWELL * ((PI * metre.phase(written)).sin() - 0.5);
                    let uneven = chance.random_range(-UNEVEN_VELOCITY..=UNEVEN_VELOCITY);
                    *vel = ((f64::from(vel.as_int()) + swell + uneven).clamp(1.0, 127.0) as u8).into();
                    tick += (chance.random_range(0.0..LATEST_SECONDS) / metre.tick_seconds) as u32;
                }
                // A harpist lets the strings ring until the chord changes.
                MidiMessage::NoteOff { .. } if is_harp => tick = written.next_multiple_of(metre.bar),
                _ => {}
            },
            TrackEventKind::Meta(MetaMessage::EndOfTrack) => tick = end,
            _ => {}
        }
        timed.push((metre.with_rubato(tick), kind));
    }
    timed.sort_by_key(|&(tick, _)| tick);
    let mut previous = 0;
    let since_previous = |(tick, kind)| {
        let delta: u32 = tick - std::mem::replace(&mut previous, tick);
        TrackEvent { delta: delta.into(), kind }
    };
    timed.into_iter().map(since_previous).collect()
}
