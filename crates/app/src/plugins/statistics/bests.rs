//! A table's records, and which of them a new win broke.

use super::measure::{self, merit, style};
use super::tables::{Origin, Table};
use minesweeper_persistence::Entry;
use minesweeper_ui::{FlagStyle, Measure};
use std::collections::BTreeMap;

/// The measures that have records, from the one that matters most.
pub const MEASURES: [Measure; 3] = [Measure::Time, Measure::Pace, Measure::Efficiency];

/// The games that compete for a record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    All,
    Style(FlagStyle),
    Bbbv(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Broken {
    pub measure: Measure,
    pub field: Field,
    pub before: f64,
}

impl Field {
    fn admits(self, game: &Entry) -> bool {
        game.can_set_record()
            && match self {
                Self::All => true,
                Self::Style(wanted) => style(game) == wanted,
                Self::Bbbv(bbbv) => game.bbbv == bbbv,
            }
    }
}

/// The game that holds a record. A tie leaves it with the earlier.
pub fn holder(games: &[Entry], measure: Measure, field: Field) -> Option<Entry> {
    measure::best(games.iter().filter(|game| field.admits(game)), measure).map(|(game, _)| *game)
}

/// The fastest win at each 3BV, from the lowest 3BV.
pub fn fastest_by_bbbv(games: &[Entry]) -> Vec<Entry> {
    let mut fastest = BTreeMap::new();
    for game in games.iter().filter(|game| game.can_set_record()) {
        let best = fastest.entry(game.bbbv).or_insert(game);
        if game.time < best.time {
            *best = game;
        }
    }
    fastest.into_values().copied().collect()
}

/// The most important record that `win` took from another game of its table. The first win in a
/// field has nothing to beat, so it breaks no record there.
pub fn broken_by(win: &Entry, history: &[Entry]) -> Option<Broken> {
    let table = Table::of(win);
    if table.origin != Origin::Ranked || !win.can_set_record() {
        return None;
    }
    let rivals = Vec::from_iter(history.iter().filter(|game| game.id != win.id && Table::of(game) == table));
    let overall = MEASURES.map(|measure| (measure, Field::All));
    let in_style = MEASURES.map(|measure| (measure, Field::Style(style(win))));
    let at_bbbv = (Measure::Time, Field::Bbbv(win.bbbv));
    overall.into_iter().chain(in_style).chain([at_bbbv]).find_map(|(measure, field)| {
        let (_, before) = measure::best(rivals.iter().copied().filter(|game| field.admits(game)), measure)?;
        let is_better = merit(measure::value(win, measure)?, measure) > merit(before, measure);
        is_better.then_some(Broken { measure, field, before })
    })
}

#[cfg(test)]
use super::samples::{Sample, loss, win};

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper_core::{Level, Provenance, Variant};
    use minesweeper_persistence::LossCause;

    const NO_FLAGS: Field = Field::Style(FlagStyle::WithoutFlags);
    const FLAGS: Field = Field::Style(FlagStyle::WithFlags);

    /// The history holds the new win already, as the store's does.
    #[track_caller]
    fn check(earlier: &[Entry], new: Entry, expected: Option<(Measure, Field, f64)>) {
        let broken = broken_by(&new, &[earlier, &[new]].concat());
        assert_eq!(broken.map(|broken| (broken.measure, broken.field, broken.before)), expected);
    }

    #[test]
    fn a_first_win_and_a_tie_break_nothing() {
        check(&[], win(10), None);
        check(&[loss(LossCause::Blunder)], win(10), None);
        check(&[win(10)], win(10), None);
        check(&[win(10)], win(15).without_flags().of_bbbv(19), None);
    }

    #[test]
    fn the_greatest_record_is_the_one_named() {
        let earlier = [win(10), win(40).without_flags(), win(30).of_bbbv(15)];
        check(&earlier, win(9).without_flags(), Some((Measure::Time, Field::All, 10.0)));
        check(&earlier, win(11).of_bbbv(30), Some((Measure::Pace, Field::All, 2.0)));
        check(&earlier, win(50).with(|game| game.clicks = 20), Some((Measure::Efficiency, Field::All, 50.0)));
        check(&earlier, win(39).without_flags(), Some((Measure::Time, NO_FLAGS, 40.0)));
        check(&earlier, win(29).of_bbbv(15), Some((Measure::Time, Field::Bbbv(15), 30.0)));
        check(&earlier, win(31).of_bbbv(15), None);
    }

    #[test]
    fn only_ranked_games_of_the_same_table_compete() {
        let assisted = |game: Entry| game.with(|game| game.provenance = Provenance::Assisted);
        let no_guess = win(1).with(|game| game.variant = Variant::NoGuess);
        let earlier = [win(10), win(1).imported(), assisted(win(5)), no_guess];
        check(&earlier, win(9), Some((Measure::Time, Field::All, 10.0)));
        check(&earlier, assisted(win(2)), None);
    }

    #[test]
    fn an_original_board_counts_from_its_least_3bv() {
        let original = |seconds, bbbv| {
            win(seconds)
                .of_bbbv(bbbv)
                .with(|game| (game.level, game.variant) = (Level::INTERMEDIATE, Variant::Original))
        };
        let games = [original(5, 29), original(20, 30)];
        assert_eq!(holder(&games, Measure::Time, Field::All), Some(games[1]));
        assert_eq!(fastest_by_bbbv(&games), [games[1]]);
        check(&games, original(4, 29), None);
        check(&games, original(19, 30), Some((Measure::Time, Field::All, 20.0)));
    }

    #[test]
    fn a_game_without_details_holds_records_but_none_without_flags() {
        let games = [win(5).with(|game| game.details = None), win(7), win(9).without_flags()];
        for measure in MEASURES {
            assert_eq!(holder(&games, measure, FLAGS), Some(games[0]));
            assert_eq!(holder(&games, measure, NO_FLAGS), Some(games[2]));
        }
    }

    #[test]
    fn each_3bv_keeps_its_earliest_fastest_win() {
        let games = [win(9), win(7), win(7), win(30).of_bbbv(8), loss(LossCause::Blunder)];
        assert_eq!(fastest_by_bbbv(&games), [games[3], games[1]]);
    }
}
