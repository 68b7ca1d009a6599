//! The one change that would have saved most.

use super::{Paces, Spell, TimePart};
use crate::{Grade, Topic};

/// What happened fewer times than this is no habit.
const FEWEST_TIMES: u32 = 3;
/// Nor is one worth naming that took under one part in so many of the game.
const SMALLEST_SHARE: u32 = 50;
/// Unless it took one part in so many of the game, and was this long, which is worth naming even once.
const GREAT_SHARE: u32 = 4;
const GREAT_MS: u32 = 3000;
/// A move of so many cells is a long one.
const LONG_MOVE: u16 = 5;
/// Easy moves are so many that only a real stop counts: one of so many clicks' time.
const EASY_STOP: u32 = 3;

/// A habit, and what it cost in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// What to change.
    pub habit: Habit,
    /// How often it cost time.
    pub times: u32,
    /// The time that it cost, beyond the player's own pace.
    pub ms: u32,
}

/// What can make a player slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Clicking to no effect.
    WastedClicks,
    /// Leaving easy safe cells behind, and going back for them.
    LeavingCells,
    /// Being slow over moves of five cells or more, where few of them were to go back.
    LongMoves,
    /// Stopping before moves of this topic. It is a whole grade if no one pattern took most of that grade's time.
    Thinking(Topic),
}

pub fn choose(spells: &[Spell], paces: &Paces) -> Option<Advice> {
    let pace = paces.pace_ms().max(1);
    let cost = |habit, counts: &dyn Fn(&Spell) -> bool| {
        let counted = || spells.iter().filter(|spell| counts(spell));
        Advice { habit, times: counted().count() as u32, ms: counted().map(|spell| spell.ms).sum() }
    };
    // The narrower advice is the more useful, if it accounts for this share of the wider.
    let narrowed = |wide: Advice, narrow: Option<Advice>, share: f64| {
        narrow
            .filter(|narrow| {
                narrow.times >= FEWEST_TIMES.min(wide.times)
                    && f64::from(narrow.ms) >= share * f64::from(wide.ms)
            })
            .unwrap_or(wide)
    };

    let is_slow_travel = |spell: &Spell| spell.part == TimePart::Travel && spell.ms >= pace.div_ceil(2);
    let going_back = cost(Habit::LeavingCells, &|spell| is_slow_travel(spell) && spell.is_return);
    let long_moves = cost(Habit::LongMoves, &|spell| is_slow_travel(spell) && spell.distance >= LONG_MOVE);
    let mut habits = vec![
        cost(Habit::WastedClicks, &|spell| spell.part == TimePart::Wasted),
        narrowed(long_moves, Some(going_back), 1.0 / 3.0),
    ];
    for whole in
        [Topic::Grade(Grade::Easy), Topic::Grade(Grade::Medium), Topic::Grade(Grade::Hard), Topic::Guessing]
    {
        let part = TimePart::before(whole);
        let least = if whole == Topic::Grade(Grade::Easy) { pace.saturating_mul(EASY_STOP) } else { pace };
        let is_stop = |spell: &Spell| spell.part == part && spell.ms >= least;
        let topics = paces.topics.iter().map(|time| time.topic);
        let on = |topic| cost(Habit::Thinking(topic), &|spell| is_stop(spell) && spell.topic == Some(topic));
        habits.push(narrowed(
            cost(Habit::Thinking(whole), &is_stop),
            topics.map(on).max_by_key(|advice| advice.ms),
            0.6,
        ));
    }
    let game_ms: u32 = spells.iter().map(|spell| spell.ms).sum();
    let is_habit = |advice: &Advice| advice.times >= FEWEST_TIMES && advice.ms >= game_ms / SMALLEST_SHARE;
    habits.retain(|advice| is_habit(advice) || advice.ms >= GREAT_MS.max(game_ms / GREAT_SHARE));
    habits.into_iter().max_by_key(|advice| advice.ms)
}
