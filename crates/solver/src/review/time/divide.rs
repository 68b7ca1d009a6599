//! Fits a pace and a cost of distance to one game's clicks, and divides each wait by them.

use super::{Paces, Spell, TimePart, TimeSpent, When, advice};
use crate::grid::distance;
use crate::{Grade, Topic};
use minesweeper_core::{Pos, Size, rates};
use std::collections::HashMap;
use std::mem::take;

/// A click is near if it is under so many cells from the last.
const FAR: u16 = 3;
/// A median of fewer waits than this could be one long think.
const FEWEST_WAITS: usize = 3;

pub struct TimedClick {
    pub when: When,
    /// `None` is off the board.
    pub cell: Option<Pos>,
    pub did_something: bool,
    pub aim: Aim,
}

/// The move that a click was, or that came next. A flag is part of the work for the move after it.
#[derive(Clone, Copy)]
pub struct Aim {
    pub step: usize,
    pub topic: Topic,
    /// Whether the player had been beside its cells when they were already easy to prove, and gone on.
    pub was_left_behind: bool,
}

/// The time before a click that did something, less what wasted clicks took of it.
struct Wait<'a> {
    click: &'a TimedClick,
    cell: Pos,
    distance: u16,
    ms: u32,
}

/// Divides the time up to `end`. What follows the last move goes to `last_topic`.
pub fn divide(clicks: &[TimedClick], end: When, last_topic: Topic) -> TimeSpent {
    let mut clock = 0;
    let gaps = Vec::from_iter(clicks.iter().map(|click| {
        let gap = click.when.time_ms.min(end.time_ms).saturating_sub(clock);
        clock += gap;
        gap
    }));
    let (waits, mut spells, unspent) = waits_and_waste(clicks, &gaps);
    let pace_ms = pace(&waits);
    let travel = travel_by_distance(&waits, pace_ms);

    let mut thought = 0;
    let mut moves = Vec::new();
    for &Wait { click, cell, distance, ms } in &waits {
        let is_return = click.aim.was_left_behind && distance >= FAR;
        let spell = |part, topic, ms| Spell { when: click.when, cell, part, topic, ms, distance, is_return };
        let clicking = ms.min(pace_ms);
        let travelling = (ms - clicking).min(travel[&distance]);
        thought += ms - clicking - travelling;
        spells.extend([spell(TimePart::Clicking, None, clicking), spell(TimePart::Travel, None, travelling)]);
        if click.aim.step == click.when.step {
            let topic = click.aim.topic;
            moves.push(spell(TimePart::before(topic), Some(topic), take(&mut thought)));
        }
    }
    spells.extend(&moves);
    spells.retain(|spell| spell.ms > 0);
    spells.sort_by_key(|spell| spell.when.step);
    let paces = Paces::of_game(pace_ms, &moves);
    let advice = advice::choose(&spells, &paces);

    let ms = thought + unspent + end.time_ms - clock;
    let cell = waits.last().map(|wait| wait.cell).unwrap_or_default();
    let part = TimePart::before(last_topic);
    spells.extend((ms > 0).then_some(Spell {
        when: end,
        cell,
        part,
        topic: Some(last_topic),
        ms,
        distance: 0,
        is_return: false,
    }));
    TimeSpent { pace_ms, spells, advice, paces }
}

/// A player who is thinking may click idly meanwhile. So a wasted click takes no more than a click usually
/// does, and the rest of its gap passes to the next wait. The number is what was left over at the end.
fn waits_and_waste<'a>(clicks: &'a [TimedClick], gaps: &[u32]) -> (Vec<Wait<'a>>, Vec<Spell>, u32) {
    let gaps_of = |did_something| {
        let gaps = clicks.iter().zip(gaps).filter(move |(click, _)| click.did_something == did_something);
        gaps.map(|(_, &gap)| gap)
    };
    let most_wasted = rates::median(gaps_of(true).collect()).max(usual_ms(gaps_of(false))).unwrap_or(0);
    let mut waits: Vec<Wait> = Vec::new();
    let mut wasted = Vec::new();
    let mut passed_on = 0;
    for (click, &gap) in clicks.iter().zip(gaps) {
        let last = waits.last().map(|wait| wait.cell);
        let cell = click.cell.or(last).unwrap_or_default();
        if click.did_something {
            let distance = last.map_or(0, |last| distance(last, cell));
            waits.push(Wait { click, cell, distance, ms: gap + take(&mut passed_on) });
        } else {
            let ms = gap.min(most_wasted);
            let part = TimePart::Wasted;
            wasted.push(Spell {
                when: click.when,
                cell,
                part,
                topic: None,
                ms,
                distance: 0,
                is_return: false,
            });
            passed_on += gap - ms;
        }
    }
    (waits, wasted, passed_on)
}

fn pace(waits: &[Wait]) -> u32 {
    // The clock stands at 0 until the first cell opens.
    let timed = || waits.iter().filter(|wait| wait.click.when.time_ms > 0);
    let near = timed().filter(|wait| is_easy(wait) && wait.distance < FAR);
    usual_ms(near.map(|wait| wait.ms))
        .or_else(|| rates::median(timed().map(|wait| wait.ms).collect()))
        .unwrap_or(0)
}

/// For each distance, how much longer than the pace the easy clicks at about that distance took.
fn travel_by_distance(waits: &[Wait], pace_ms: u32) -> HashMap<u16, u32> {
    let easy = Vec::from_iter(waits.iter().filter(|wait| is_easy(wait) && wait.distance > 1));
    let usual = |least: u16, most: u16| {
        let alike = easy.iter().filter(|wait| (least..=most).contains(&wait.distance));
        usual_ms(alike.map(|wait| wait.ms))
    };
    let mut travel = HashMap::new();
    for &Wait { distance, .. } in waits {
        travel.entry(distance).or_insert_with(|| {
            let ms = match distance {
                0 | 1 => None,
                2..FAR => usual(distance, distance),
                // The range of distances widens until it holds enough clicks.
                FAR.. => (distance / 6..=Size::MAX_SIDE)
                    .find_map(|spread| usual(FAR.max(distance.saturating_sub(spread)), distance + spread)),
            };
            ms.map_or(0, |ms| ms.saturating_sub(pace_ms))
        });
    }
    travel
}

fn is_easy(wait: &Wait) -> bool {
    wait.click.aim.topic == Topic::Grade(Grade::Easy)
}

/// `None` if they are too few to go by.
fn usual_ms(times: impl Iterator<Item = u32>) -> Option<u32> {
    let times = Vec::from_iter(times);
    if times.len() < FEWEST_WAITS { None } else { rates::median(times) }
}
