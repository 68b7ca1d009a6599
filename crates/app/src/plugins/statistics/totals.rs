//! How many games were played and won, and how quickly.

use super::measure::is_won;
use crate::present::{self, DASH, locale};
use minesweeper_core::rates;
use minesweeper_persistence::Entry;
use minesweeper_ui::Totals;
use std::time::Duration;

/// `games` are oldest first. One that was barely begun was only a look for a good opening, and is left out.
pub fn of<'a>(games: impl IntoIterator<Item = &'a Entry>) -> Totals {
    let mut totals = Totals::default();
    let mut times = Vec::new();
    let mut best: Option<Duration> = None;
    for game in games.into_iter().filter(|game| !game.is_barely_begun()) {
        totals.games += 1;
        totals.streak = if is_won(game) { totals.streak + 1 } else { 0 };
        totals.best_streak = totals.best_streak.max(totals.streak);
        if is_won(game) {
            times.push(game.time);
        }
        if game.can_set_record() {
            best = Some(best.map_or(game.time, |best| best.min(game.time)));
        }
    }
    let wins = times.len();
    let median = rates::median(times);
    let seconds = |time: Option<Duration>| time.map_or(DASH.into(), present::seconds);
    let win_rate = (totals.games > 0).then(|| locale::percentage(wins as f64 / f64::from(totals.games), 0));
    Totals {
        wins: wins as i32,
        win_rate: win_rate.unwrap_or(DASH.into()),
        best: seconds(best),
        median: seconds(median),
        ..totals
    }
}

#[cfg(test)]
use super::samples::{left_after, loss, win};

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper_persistence::LossCause;

    #[test]
    fn losing_or_leaving_ends_a_streak_and_has_no_time() {
        let totals = of(&[win(90), win(20), left_after(4), win(30), loss(LossCause::Blunder), win(50)]);
        assert_eq!((totals.games, totals.wins, totals.streak, totals.best_streak), (6, 4, 1, 2));
        assert_eq!([totals.best, totals.median, totals.win_rate], ["20.000", "40.000", "67\u{a0}%"]);
        assert_eq!(of(&[90, 10, 20].map(win)).median, "20.000");
    }

    #[test]
    fn a_game_left_within_three_clicks_is_not_counted() {
        assert_eq!(of(&[win(9), left_after(3), win(8)]), of(&[win(9), win(8)]));
        assert_eq!(of(&[left_after(1)]).win_rate, DASH);
    }

    #[test]
    fn no_win_and_one_instant_win_have_sensible_figures() {
        let none = of(&[loss(LossCause::Blunder)]);
        assert_eq!([none.best, none.median, none.win_rate], [DASH, DASH, "0\u{a0}%"]);
        let instant = of(&[win(0)]);
        assert_eq!([instant.best, instant.median], ["0.000", "0.000"]);
    }
}
