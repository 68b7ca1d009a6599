//! The review's tab on where the time went.

use super::moment_page;
use crate::present::time_spent;
use crate::shared::curriculum::topic_name;
use crate::shared::teaching::{scene::Scene, stages::Stage, telling, thinking};
use crate::{Host, present};
use minesweeper_core::{Command, Pos};
use minesweeper_solver::{Advice, Habit, Review, Spell, TimePart, TimeSpent, Topic, explain_move};
use minesweeper_ui::{AdviceView, HabitName, HotCell, Ring, SpellView, TimeReview, TimeWords, TopicShare};
use std::{cell::RefCell, cmp::Reverse, sync::Arc, time::Duration};

const MOST_SPELLS: usize = 3;
const MOST_TOPICS: usize = 3;
/// A part that took less would read as no time at all.
const SHORTEST_PART_MS: u32 = 5;
/// Each is an element, and a cell that took far less than these would hardly be tinted.
const MOST_HOT_CELLS: usize = 300;

#[derive(Default)]
struct TimeShown {
    review: RefCell<Option<Arc<Review>>>,
    /// Those of the part that is open.
    worst: RefCell<Vec<Spell>>,
}

pub fn install(host: &Host) {
    let ui = host.ui::<TimeReview>();
    ui.on_choose(host.handler_with(|host, index| {
        // The heat is that of the whole game, and so is the board under it.
        host.send(Command::Seek(Duration::MAX));
        open_part(host, if index == host.ui::<TimeReview>().get_chosen() { -1 } else { index });
    }));
    ui.on_show_spell(host.handler_with(|host, index: i32| show_spell(host, index as usize)));
}

pub fn show(host: &Host, review: &Arc<Review>) {
    let ui = host.ui::<TimeReview>();
    let time = &review.time;
    ui.set_advice(advice(time.advice));
    ui.set_parts(present::model(time_spent::bar(time, &parts(time), time_spent::whole_ms(time))));
    ui.set_pace(present::brief_seconds(time.pace_ms));
    host.state::<TimeShown>().review.replace(Some(review.clone()));
    open_part(host, -1);
}

pub fn advice(advice: Option<Advice>) -> AdviceView {
    let Some(Advice { habit, times, ms }) = advice else { return AdviceView::default() };
    let (habit, topic) = match habit {
        Habit::WastedClicks => (HabitName::WastedClicks, None),
        Habit::LeavingCells => (HabitName::LeavingCells, None),
        Habit::LongMoves => (HabitName::LongMoves, None),
        Habit::Thinking(topic) => (HabitName::Thinking, Some(topic_name(topic))),
    };
    AdviceView {
        habit,
        topic: topic.unwrap_or_default(),
        times: times as i32,
        seconds: present::brief_seconds(ms),
    }
}

fn parts(time: &TimeSpent) -> Vec<TimePart> {
    TimePart::ALL.into_iter().filter(|&part| time.ms(part) >= SHORTEST_PART_MS).collect()
}

fn open_part(host: &Host, index: i32) {
    let shown = host.state::<TimeShown>();
    let Some(review) = shown.review.borrow().clone() else { return };
    let time = &review.time;
    let open = parts(time).get(index as usize).copied();
    // Every click takes the same ordinary time, so none of those is the worst.
    let worst = open.filter(|&part| part != TimePart::Clicking).map(|part| worst_spells(time, part));
    let worst = worst.unwrap_or_default();

    let ui = host.ui::<TimeReview>();
    ui.set_chosen(index);
    ui.set_heat(present::model(heat(time, open)));
    ui.set_topics(present::model(open.map(|part| costliest_patterns(time, part)).unwrap_or_default()));
    ui.set_worst(present::model(worst.iter().map(|spell| SpellView {
        topic: spell.topic.map(topic_name).unwrap_or_default(),
        seconds: present::brief_seconds(spell.ms),
        is_return: is_going_back(spell),
        at: present::tenths(Duration::from_millis(spell.when.time_ms.into())),
    })));
    shown.worst.replace(worst);
}

/// If the advice is about going back, travel's moments are of that.
fn worst_spells(time: &TimeSpent, part: TimePart) -> Vec<Spell> {
    let mut spells = time.worst(part, usize::MAX);
    if part == TimePart::Travel && time.advice.is_some_and(|advice| advice.habit == Habit::LeavingCells) {
        spells.retain(is_going_back);
    }
    spells.truncate(MOST_SPELLS);
    spells
}

fn is_going_back(spell: &Spell) -> bool {
    spell.part == TimePart::Travel && spell.is_return
}

fn heat(time: &TimeSpent, open: Option<TimePart>) -> Vec<HotCell> {
    let mut cells = Vec::from_iter(
        time.by_cell(|part| part != TimePart::Clicking && open.is_none_or(|open| open == part)),
    );
    cells.sort_by_key(|&(_, ms)| Reverse(ms));
    let most = cells.first().map_or(1, |&(_, ms)| ms);
    let hot = |(cell, ms)| HotCell { place: present::place(cell), heat: ms as f32 / most as f32 };
    cells.into_iter().take(MOST_HOT_CELLS).map(hot).collect()
}

fn costliest_patterns(time: &TimeSpent, part: TimePart) -> Vec<TopicShare> {
    // One spell is no total, and is listed among the worst if it matters.
    let cost = |&topic: &Topic| {
        let spells = time.spells.iter().filter(|spell| spell.part == part && spell.topic == Some(topic));
        (spells.clone().count() > 1).then(|| (topic, spells.map(|spell| spell.ms).sum::<u32>()))
    };
    let named = Topic::ALL.iter().filter(|topic| matches!(topic, Topic::Pattern(_) | Topic::MineCount));
    let mut costs = Vec::from_iter(named.filter_map(cost));
    costs.sort_by_key(|&(_, ms)| Reverse(ms));
    let share = |(topic, ms)| TopicShare { topic: topic_name(topic), seconds: present::brief_seconds(ms) };
    costs.into_iter().take(MOST_TOPICS).map(share).collect()
}

fn show_spell(host: &Host, index: usize) {
    let shown = host.state::<TimeShown>();
    let Some(spell) = shown.worst.borrow().get(index).copied() else { return };
    let Some(review) = shown.review.borrow().clone() else { return };
    let steps = host.read(|document| document.watched().map_or(0, |record| record.steps.len()));
    if spell.when.step == steps {
        let stage = Stage::other(move |scene| tell_end(scene, spell));
        return moment_page::show(host, Command::Seek(Duration::MAX), vec![stage]);
    }
    let is_earlier_click =
        |other: &&Spell| other.part == TimePart::Clicking && other.when.step < spell.when.step;
    let last_click = review.time.spells.iter().rfind(is_earlier_click).map(|click| click.cell);
    // The first click is off the clock, and so has no spell.
    let came_from = last_click.or(review.moves.first().map(|first| first.played.at));
    let stage = Stage::other(move |scene| tell(scene, spell, came_from));
    moment_page::show(host, Command::SeekBefore(spell.when.step), vec![stage.clone()]);
    if let TimePart::Thinking(_) = spell.part
        && let Some(played) = review.moves.iter().find(|played| played.when == spell.when)
    {
        add_proof(host, stage, played.cells.clone());
    }
}

/// Follows what is said of a slow move with the steps that prove it.
fn add_proof(host: &Host, first: Stage, cells: Vec<Pos>) {
    let position = host.read(|document| document.game().position());
    thinking::start_unseen(
        host,
        move |progress| explain_move(&position, &cells, progress.reporter()).ok()?,
        |host, why| {
            if telling::current(host).is_some() {
                telling::begin(host, [vec![first], Stage::of_proof(Some(&why))].concat());
            }
        },
    );
}

fn tell(scene: &mut Scene, spell: Spell, came_from: Option<Pos>) {
    let words = scene.host.ui::<TimeReview>();
    let part = time_spent::name(spell.part);
    scene.heading = scene.host.ui::<TimeWords>().invoke_part(part);
    scene.say(words.invoke_describe(part, present::brief_seconds(spell.ms)));
    if is_going_back(&spell) {
        scene.say(words.get_left_behind());
    }
    scene.played(&[spell.cell]);
    match (spell.part, spell.topic, came_from) {
        (TimePart::Thinking(_), Some(topic), _) => scene.say(words.invoke_needed(topic_name(topic))),
        (TimePart::Travel, _, Some(cell)) => {
            scene.ring(&[cell], Ring::Circle);
            scene.locate(words.get_last_click(), &[cell]);
        }
        _ => {}
    }
}

fn tell_end(scene: &mut Scene, spell: Spell) {
    let words = scene.host.ui::<TimeReview>();
    scene.heading = scene.host.ui::<TimeWords>().invoke_part(time_spent::name(spell.part));
    scene.say(words.invoke_left_at(present::brief_seconds(spell.ms)));
}
