//! What the history adds up to.

use crate::Entry;
use minesweeper_core::Outcome;
use std::time::Duration;

/// How many wins a moving average spans.
const TREND_WINDOW: usize = 10;
const NARROWEST_BIN_MS: u64 = 100;

/// The games of one kind, and their totals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Every game, oldest first.
    pub games: Vec<Entry>,
    /// How many were won.
    pub wins: usize,
    /// How many have been won since the last that was lost or abandoned.
    pub streak: usize,
    /// The most that were ever won in a row.
    pub best_streak: usize,
    /// The fastest win.
    pub best: Option<Duration>,
    /// The middle win, or the mean of the middle two.
    pub median: Option<Duration>,
}

/// How many wins fall in each span of time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram {
    /// Where the first bin starts: a multiple of `width`.
    pub start: Duration,
    /// The span of each bin: 0.1 s, 0.2 s, 0.5 s, 1 s, 2 s and so on. A bin excludes its end.
    pub width: Duration,
    /// The wins in each bin. Without wins there are no bins.
    pub counts: Vec<usize>,
}

impl Statistics {
    /// The last `most` wins, oldest first: each one's time, and the mean of the ten that end with it.
    pub fn trend(&self, most: usize) -> Vec<(Duration, Duration)> {
        let times = self.winning_times();
        let average = |last: usize| {
            let window = &times[(last + 1).saturating_sub(TREND_WINDOW)..=last];
            window.iter().sum::<Duration>() / window.len() as u32
        };
        (times.len().saturating_sub(most)..times.len()).map(|win| (times[win], average(win))).collect()
    }

    /// Every win, in the narrowest bins with round edges of which `bins` are enough.
    pub fn histogram(&self, bins: usize) -> Histogram {
        let times: Vec<u64> = self.winning_times().iter().map(|time| time.as_millis() as u64).collect();
        let (Some(&fastest), Some(&slowest)) = (times.iter().min(), times.iter().max()) else {
            return Histogram::default();
        };
        let bins_needed = |width: u64| (slowest / width - fastest / width + 1) as usize;
        let widths =
            (0..16).flat_map(|power| [1, 2, 5].map(|step| step * NARROWEST_BIN_MS * 10u64.pow(power)));
        let Some(width) = widths.into_iter().find(|&width| bins_needed(width) <= bins) else {
            return Histogram::default();
        };
        let start = fastest - fastest % width;
        let mut counts = vec![0; bins_needed(width)];
        times.iter().for_each(|time| counts[((time - start) / width) as usize] += 1);
        Histogram { start: Duration::from_millis(start), width: Duration::from_millis(width), counts }
    }

    fn winning_times(&self) -> Vec<Duration> {
        self.games.iter().filter(|game| game.outcome == Outcome::Won).map(|game| game.time).collect()
    }
}

/// Adds up any games, which must be oldest first.
impl From<Vec<Entry>> for Statistics {
    fn from(games: Vec<Entry>) -> Self {
        let mut totals = Self { games, ..Self::default() };
        for game in &totals.games {
            totals.streak = if game.outcome == Outcome::Won { totals.streak + 1 } else { 0 };
            totals.best_streak = totals.best_streak.max(totals.streak);
        }
        let mut times = totals.winning_times();
        times.sort_unstable();
        let (wins, best) = (times.len(), times.first().copied());
        let median = best.map(|_| (times[(wins - 1) / 2] + times[wins / 2]) / 2);
        Self { wins, best, median, ..totals }
    }
}
