//! How long each pattern takes the player, in all their own games without help, and how that has changed.

use super::archive::Archive;
use crate::present;
use crate::shared::{curriculum::topic_name, paces};
use chrono::{DateTime, Local};
use minesweeper_solver::{Grade, Paces, Topic, TopicTime};
use minesweeper_ui::{PatternReport, PatternRow, Period};
use slint::SharedString;

/// The most points on a line, which is a few dozen pixels wide.
const MOST_RUNS: u32 = 8;

pub struct Patterns {
    /// The slowest first, and then those with too few moves to tell.
    pub rows: Vec<(Topic, PatternRow)>,
    total: Paces,
    games: usize,
}

impl Patterns {
    pub fn new(history: &Archive, period: Period, now: DateTime<Local>) -> Self {
        Self::of(&Vec::from_iter(history.own_studies(period, now).map(paces::of)))
    }

    /// `games` are oldest first.
    fn of(games: &[Paces]) -> Self {
        let total = Paces::total(games);
        let is_shown = |time: &&TopicTime| {
            matches!(time.topic, Topic::Pattern(_) | Topic::MineCount | Topic::Grade(Grade::Easy))
        };
        let mut times = Vec::from_iter(total.topics.iter().filter(is_shown).copied());
        let known_slowness = |time: &TopicTime| if time.has_enough_moves() { time.slowness() } else { 0.0 };
        times.sort_by(|a, b| known_slowness(b).total_cmp(&known_slowness(a)));
        let slowest = times.first().map_or(1.0, TopicTime::slowness);
        let row = |time: TopicTime| {
            let runs = runs(games, time);
            PatternRow {
                topic: topic_name(time.topic),
                moves: time.moves as i32,
                has_enough_moves: time.has_enough_moves(),
                seconds: present::brief_seconds(time.mean_ms()),
                slowness: present::locale::decimal(time.slowness(), 1),
                bar: (time.slowness() / slowest) as f32,
                line: line(&runs),
                gain: runs
                    .first()
                    .zip(runs.last())
                    .map_or(0, |(first, last)| ((1.0 - last / first) * 100.0).round() as i32),
            }
        };
        Self {
            rows: times.into_iter().map(|time| (time.topic, row(time))).collect(),
            total,
            games: games.len(),
        }
    }

    pub fn report(&self) -> PatternReport {
        let weakest = self
            .total
            .weakness()
            .and_then(|time| self.rows.iter().position(|&(topic, _)| topic == time.topic));
        let easy = self.total.topics.iter().find(|time| time.topic == Topic::Grade(Grade::Easy));
        PatternReport {
            rows: present::model(self.rows.iter().map(|(_, row)| row.clone())),
            weakest: weakest.map_or(-1, |place| place as i32),
            can_tell: self
                .rows
                .iter()
                .any(|(topic, row)| row.has_enough_moves && *topic != Topic::Grade(Grade::Easy)),
            games: self.games as i32,
            pace: present::brief_seconds(self.total.pace_ms()),
            easy_seconds: present::brief_seconds(easy.map_or(self.total.pace_ms(), TopicTime::mean_ms)),
        }
    }
}

/// The mean time of a topic in each of several runs of games, all with enough moves to tell.
fn runs(games: &[Paces], total: TopicTime) -> Vec<f64> {
    let none = TopicTime { moves: 0, ordinary_ms: 0, thinking_ms: 0, ..total };
    let mut runs = Vec::new();
    let mut run = none;
    // From the latest back, so that the moves that are left over are the oldest.
    for time in games.iter().rev().flat_map(|game| &game.topics).filter(|time| time.topic == total.topic) {
        run.add(time);
        if run.has_enough_moves() && run.moves >= total.moves / MOST_RUNS {
            runs.insert(0, f64::from(std::mem::replace(&mut run, none).mean_ms().max(1)));
        }
    }
    runs
}

/// Path commands in a unit square, which starts from no time at all so that a small change looks small.
fn line(runs: &[f64]) -> SharedString {
    if runs.len() < 2 {
        return SharedString::new();
    }
    let longest = runs.iter().copied().fold(1.0, f64::max);
    let point = |(index, ms): (usize, &f64)| {
        format!("{:.3} {:.3}", index as f64 / (runs.len() - 1) as f64, 1.0 - ms / longest)
    };
    slint::format!("M {}", Vec::from_iter(runs.iter().enumerate().map(point)).join(" L "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper_solver::Pattern;

    const HOLE: Topic = Topic::Pattern(Pattern::Hole);

    /// Twenty easy moves at the ordinary pace of 200 ms, and two holes.
    fn game(ms_per_hole: u64) -> Paces {
        let easy =
            TopicTime { topic: Topic::Grade(Grade::Easy), moves: 20, ordinary_ms: 4000, thinking_ms: 0 };
        let hole =
            TopicTime { topic: HOLE, moves: 2, ordinary_ms: 400, thinking_ms: 2 * (ms_per_hole - 200) };
        Paces { topics: vec![hole, easy] }
    }

    #[test]
    fn no_weakness_is_named_on_too_few_moves() {
        let few = Patterns::of(&vec![game(5000); 5]);
        assert_eq!((few.report().weakest, few.rows[1].0, few.rows[1].1.has_enough_moves), (-1, HOLE, false));
        let enough = Patterns::of(&vec![game(5000); 6]);
        assert_eq!(
            (enough.report().weakest, enough.rows[0].0, enough.rows[0].1.line.as_str()),
            (0, HOLE, "")
        );
    }

    #[test]
    fn a_pattern_that_is_being_learnt_shows_its_gain() {
        let patterns = Patterns::of(&[vec![game(1000); 6], vec![game(600); 6]].concat());
        let (_, hole) = &patterns.rows[0];
        assert_eq!((hole.seconds.as_str(), hole.slowness.as_str(), hole.gain), ("0.80", "4.0", 40));
        assert_eq!(hole.line, "M 0.000 0.000 L 1.000 0.400");
    }
}
