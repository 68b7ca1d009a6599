//! One measure over a table's wins: in order, with its trend, and by how often each value came.

use super::measure::{self, is_won, merit};
use crate::present::{figures, scale::Scale};
use minesweeper_persistence::Entry;
use minesweeper_ui::{Form, Measure};

const MOST_DOTS: usize = 120;
const MOST_BINS: usize = 16;
const MOST_GRID_STEPS: usize = 5;
/// How many wins an average spans, unless a dot stands for more.
const AVERAGED_WINS: usize = 10;
/// Fewer wins than this say nothing of a trend.
const FEWEST_COMPARED: usize = 3;
/// An axis ends near this many times the upper quartile, so that one forgotten clock does not flatten a chart.
const OUTLIER_RATIO: f64 = 3.0;

pub struct WinsInOrder {
    pub points: Vec<ChartPoint>,
    pub wins_per_point: usize,
    pub scale: Scale,
}

/// The best of a run of wins.
pub struct ChartPoint {
    pub game: Entry,
    pub value: f64,
    /// Of the counted wins that end with this run.
    pub average: Option<f64>,
}

pub struct Histogram {
    pub counts: Vec<usize>,
    pub values: Scale,
    pub heights: Scale,
    /// Where the last bin ends, which is beyond the scale if it holds outliers.
    pub end: f64,
}

impl WinsInOrder {
    /// Every win among `games` can be a point, but only those that are counted, and are no outliers, enter the averages.
    pub fn new<'a>(
        games: impl IntoIterator<Item = &'a Entry>,
        measure: Measure,
        is_counted: impl Fn(&Entry) -> bool,
    ) -> Option<Self> {
        let wins = Vec::from_iter(valued_wins(games, measure));
        let (_, limit) = range(wins.iter().map(|&(_, value)| value).collect())?;
        let wins_per_point = wins.len().div_ceil(MOST_DOTS);
        let mut counted = Vec::new();
        let mut points = Vec::new();
        // Only the oldest run may be short.
        for run in wins.rchunks(wins_per_point).rev() {
            let is_averaged = |&&(game, value): &&(&Entry, f64)| is_counted(game) && value <= limit;
            counted.extend(run.iter().filter(is_averaged).map(|&(_, value)| value));
            let average = mean(counted.rchunks(AVERAGED_WINS.max(wins_per_point)).next().unwrap_or_default());
            let (&game, value) = measure::best(run.iter().map(|&(game, _)| game), measure)?;
            points.push(ChartPoint { game, value, average });
        }
        let drawn = || points.iter().flat_map(|point| point.average.into_iter().chain([point.value]));
        let low = drawn().fold(limit, f64::min);
        let high = drawn().filter(|&value| value <= limit).fold(low, f64::max);
        Some(Self {
            scale: Scale::covering(low, high, MOST_GRID_STEPS, least_step(measure)),
            points,
            wins_per_point,
        })
    }
}

impl Histogram {
    pub fn new<'a>(games: impl IntoIterator<Item = &'a Entry>, measure: Measure) -> Option<Self> {
        let all = Vec::from_iter(valued_wins(games, measure).map(|(_, value)| value));
        let (low, high) = range(all.clone())?;
        let values = Scale::covering(low, high, MOST_BINS.min(all.len().max(4)), least_step(measure));
        let mut counts = vec![0; values.steps];
        all.iter().for_each(|&value| counts[values.bin(value)] += 1);
        let heights = Scale::covering(0.0, *counts.iter().max()? as f64, MOST_GRID_STEPS, 1.0);
        Some(Self {
            counts,
            values,
            heights,
            end: all.into_iter().fold(values.value(values.steps), f64::max),
        })
    }
}

/// The latest wins against as many before them, outliers aside.
pub fn form<'a>(games: impl IntoIterator<Item = &'a Entry>, measure: Measure) -> Option<Form> {
    let all = Vec::from_iter(valued_wins(games, measure).map(|(_, value)| value));
    let (_, limit) = range(all.clone())?;
    let newest =
        Vec::from_iter(all.into_iter().rev().filter(|&value| value <= limit).take(2 * AVERAGED_WINS));
    let wins = Some(newest.len() / 2).filter(|&wins| wins >= FEWEST_COMPARED)?;
    let latest = mean(&newest[..wins])?;
    let before = mean(&newest[wins..2 * wins]).filter(|&before| before > 0.0)?;
    Some(Form {
        wins: wins as i32,
        average: figures::text(measure, Some(latest)),
        gain: (merit(latest - before, measure) / before * 100.0).round() as i32,
    })
}

fn valued_wins<'a>(
    games: impl IntoIterator<Item = &'a Entry>,
    measure: Measure,
) -> impl Iterator<Item = (&'a Entry, f64)> {
    games
        .into_iter()
        .filter(|game| is_won(game))
        .filter_map(move |game| Some((game, measure::value(game, measure)?)))
}

/// The lowest value, and the highest that is no outlier.
fn range(mut values: Vec<f64>) -> Option<(f64, f64)> {
    let place = values.len().checked_sub(1)? * 3 / 4;
    let quartile = *values.select_nth_unstable_by(place, f64::total_cmp).1;
    let usual = values.iter().copied().filter(|&value| value <= quartile * OUTLIER_RATIO);
    Some((values.iter().copied().fold(quartile, f64::min), usual.fold(quartile, f64::max)))
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// No axis is finer than its measure is shown.
fn least_step(measure: Measure) -> f64 {
    if matches!(measure, Measure::Efficiency | Measure::Path) { 1.0 } else { 0.01 }
}

#[cfg(test)]
use super::samples::{Sample, loss, win};

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper_persistence::LossCause;

    fn progress(games: &[Entry], measure: Measure) -> WinsInOrder {
        WinsInOrder::new(games, measure, |game| !game.is_imported()).unwrap()
    }

    #[test]
    fn imported_wins_are_dots_but_do_not_move_the_line() {
        let games = [win(1).imported(), win(10), loss(LossCause::Blunder), win(2).imported(), win(20)];
        let points = progress(&games, Measure::Time).points;
        let drawn = Vec::from_iter(points.iter().map(|point| (point.value, point.average)));
        assert_eq!(drawn, [(1.0, None), (10.0, Some(10.0)), (2.0, Some(10.0)), (20.0, Some(15.0))]);
    }

    #[test]
    fn a_long_history_has_few_dots_and_its_record_is_one() {
        let games = Vec::from_iter((0..5_000).map(|game| win(if game == 1_234 { 5 } else { 20 + game % 7 })));
        for measure in [Measure::Time, Measure::Pace] {
            let chart = progress(&games, measure);
            assert_eq!((chart.points.len(), chart.wins_per_point), (120, 42));
            assert!(chart.points.iter().any(|point| point.game == games[1_234]));
        }
    }

    #[test]
    fn a_forgotten_clock_lies_off_the_scale_and_is_still_counted() {
        let games = [10, 12, 14, 11, 13, 12, 11, 10, 12, 3_000].map(win);
        let scale = progress(&games, Measure::Time).scale;
        assert!(scale.place(14.0) > 0.5 && scale.place(3_000.0) > 1.0);
        let histogram = Histogram::new(&games, Measure::Time).unwrap();
        assert_eq!((histogram.counts.iter().sum(), histogram.end), (10_usize, 3_000.0));
    }

    #[test]
    fn one_very_slow_win_leaves_the_average_on_the_chart() {
        let games = [10, 12, 3_000, 14, 11, 13, 12].map(win);
        let chart = progress(&games, Measure::Time);
        let averages = Vec::from_iter(chart.points.iter().filter_map(|point| point.average));
        assert_eq!((averages.len(), averages[2], averages[6]), (7, 11.0, 12.0));
        assert!(averages.iter().all(|&average| chart.scale.place(average) <= 1.0));
        assert_eq!(form(&games, Measure::Time).map(|form| form.gain), Some(0));
    }

    #[test]
    fn a_game_without_details_is_charted_for_the_measures_that_it_has() {
        let games = [win(10).with(|game| game.details = None), win(20)];
        assert_eq!(
            [Measure::Efficiency, Measure::Rqp].map(|measure| progress(&games, measure).points.len()),
            [2, 1]
        );
    }

    #[test]
    fn less_time_and_more_pace_are_both_gains() {
        let games = [99, 20, 20, 20, 10, 10, 10].map(win);
        let gain = |games: &[Entry], measure| form(games, measure).map(|form| (form.wins, form.gain));
        assert_eq!(gain(&games, Measure::Time), Some((3, 50)));
        assert_eq!(gain(&games, Measure::Pace), Some((3, 100)));
        assert_eq!(gain(&games[..5], Measure::Time), None);
    }
}
