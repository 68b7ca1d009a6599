use crate::support::*;
use minesweeper_core::{Outcome, Provenance, Variant};
use minesweeper_persistence::Statistics;
use std::sync::Arc;

fn statistics(games: impl IntoIterator<Item = (Outcome, u64)>) -> Statistics {
    let data = Data::new();
    (0..).zip(games).for_each(|(id, (outcome, time))| _ = data.open().add_game(&finished(id, outcome, time)));
    data.open().history().into()
}

fn wins(times: impl IntoIterator<Item = u64>) -> Statistics {
    statistics(times.into_iter().map(|time| (Outcome::Won, time)))
}

#[test]
fn losing_or_leaving_ends_a_streak_and_has_no_time() {
    use Outcome::{Abandoned, Lost, Won};
    let totals = statistics([(Won, 90), (Won, 20), (Abandoned, 1), (Won, 30), (Lost, 2), (Won, 50)]);
    assert_eq!((totals.games.len(), totals.wins, totals.streak, totals.best_streak), (6, 4, 1, 2));
    assert_eq!((totals.best, totals.median), (Some(ms(20)), Some(ms(40))));
    assert_eq!(wins([90, 10, 20]).median, Some(ms(20)));
}

#[test]
fn practice_assisted_and_no_guess_games_can_be_told_apart() {
    let data = Data::new();
    let kinds = [
        (Variant::Classic, Provenance::Ranked),
        (Variant::Classic, Provenance::Practice),
        (Variant::Classic, Provenance::Assisted),
        (Variant::NoGuess, Provenance::Ranked),
    ];
    for (id, (variant, provenance)) in (0..).zip(kinds) {
        let mut game = under(variant, won(id, 5));
        Arc::make_mut(&mut game.record).provenance = provenance;
        data.open().add_game(&game);
    }
    assert_eq!(
        Vec::from_iter(data.open().history().iter().map(|game| (game.variant, game.provenance))),
        kinds
    );
}

#[test]
fn no_win_and_one_instant_win_have_sensible_figures() {
    let none = statistics([(Outcome::Lost, 5)]);
    assert_eq!(
        (none.best, none.median, none.trend(9), none.histogram(9).counts),
        (None, None, vec![], vec![])
    );
    let one = wins([0]);
    assert_eq!((one.games[0].pace(), one.trend(9)), (None, vec![(ms(0), ms(0))]));
    assert_eq!((one.histogram(9).counts, one.histogram(0).counts), (vec![1], vec![]));
}

#[test]
fn the_trend_averages_ten_wins_even_those_before_the_chart() {
    let totals = wins((1..=12).map(|n| n * 100));
    assert_eq!(totals.trend(2), [(ms(1_100), ms(650)), (ms(1_200), ms(750))]);
    assert_eq!(totals.trend(99)[..2], [(ms(100), ms(100)), (ms(200), ms(150))]);
}

#[test]
fn a_histogram_has_round_edges_and_holds_every_win() {
    let totals = wins([12_345, 14_999, 15_000, 31_000]);
    let histogram = totals.histogram(6);
    assert_eq!((histogram.start, histogram.width), (ms(10_000), ms(5_000)));
    assert_eq!(histogram.counts, [2, 1, 0, 0, 1]);
    for bins in 1..300 {
        let counts = totals.histogram(bins).counts;
        assert!(counts.len() <= bins && counts.iter().sum::<usize>() == 4, "{bins} bins: {counts:?}");
    }
}
