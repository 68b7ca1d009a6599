//! The list of games: which of them, and in what order.

use super::losses::loss_reason;
use super::measure::{is_won, style, value};
use minesweeper_core::Outcome;
use minesweeper_persistence::Entry;
use minesweeper_ui::{FlagStyle, GameFilter, GameOrder, Listed, LossReason, Measure, Query};

pub struct Listing {
    pub games: Vec<Entry>,
    /// How many of the filter's games were barely begun, whether or not they are listed.
    pub barely_begun: usize,
}

impl Listing {
    /// `games` are oldest first.
    pub fn new(mut games: Vec<Entry>, query: &Query) -> Self {
        games.retain(|game| passes(game, &query.listed));
        let barely_begun = games.iter().filter(|game| game.is_barely_begun()).count();
        games.retain(|game| query.lists_barely_begun || !game.is_barely_begun());
        sort(&mut games, query.order, query.ascending);
        Self { games, barely_begun }
    }
}

fn passes(game: &Entry, listed: &Listed) -> bool {
    match listed.filter {
        GameFilter::All => true,
        GameFilter::Won => is_won(game),
        GameFilter::WonWithFlags => is_won(game) && style(game) == FlagStyle::WithFlags,
        GameFilter::WonWithoutFlags => is_won(game) && style(game) == FlagStyle::WithoutFlags,
        GameFilter::Left => game.outcome == Outcome::Abandoned,
        GameFilter::Lost if listed.loss_reason == LossReason::None => game.outcome == Outcome::Lost,
        GameFilter::Lost => loss_reason(game) == listed.loss_reason,
    }
}

/// By a figure, wins come first, because a quick loss is no good time. Games without the figure come last.
fn sort(games: &mut [Entry], order: GameOrder, ascending: bool) {
    let figure: fn(&Entry) -> Option<f64> = match order {
        GameOrder::Date if ascending => return,
        GameOrder::Date => return games.reverse(),
        GameOrder::Time => |game| value(game, Measure::Time),
        GameOrder::Bbbv => |game| Some(game.bbbv.into()),
        GameOrder::Pace => |game| value(game, Measure::Pace),
        GameOrder::Efficiency => |game| value(game, Measure::Efficiency),
    };
    games.sort_by_cached_key(|game| {
        // No figure is negative, so their bits are in the same order as they are.
        let bits = figure(game).map(f64::to_bits);
        (!is_won(game), bits.map_or(u64::MAX, |bits| if ascending { bits } else { u64::MAX - 1 - bits }))
    });
}

#[cfg(test)]
use super::samples::{Sample, loss, win};

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper_persistence::LossCause;

    /// Each game has a time of its own, by which it is known.
    fn listed(query: Query) -> Vec<u64> {
        let lasting =
            |seconds, game: Entry| game.with(|game| game.time = std::time::Duration::from_secs(seconds));
        let left = |clicks| win(1).with(|game| (game.outcome, game.clicks) = (Outcome::Abandoned, clicks));
        let games = [
            win(20).of_bbbv(60),
            lasting(1, loss(LossCause::Blunder)),
            win(10).without_flags(),
            lasting(2, left(3)),
            lasting(3, left(4)),
            lasting(4, loss(LossCause::WrongFlag)),
            win(0),
        ];
        Listing::new(games.into(), &query).games.iter().map(|game| game.time.as_secs()).collect()
    }

    #[test]
    fn the_newest_come_first_and_the_barely_begun_only_when_asked_for() {
        assert_eq!(listed(Query::default()), [0, 4, 3, 10, 1, 20]);
        assert_eq!(
            listed(Query { lists_barely_begun: true, ascending: true, ..Query::default() }),
            [20, 1, 10, 2, 3, 4, 0]
        );
    }

    #[test]
    fn wins_lead_whichever_way_a_figure_is_sorted() {
        let by = |order, ascending| listed(Query { order, ascending, ..Query::default() });
        assert_eq!(by(GameOrder::Time, true), [0, 10, 20, 1, 3, 4]);
        assert_eq!(by(GameOrder::Time, false), [20, 10, 0, 4, 3, 1]);
        assert_eq!(by(GameOrder::Pace, false)[..3], [20, 10, 0]);
        assert_eq!(by(GameOrder::Pace, true)[..3], [10, 20, 0]);
    }

    #[test]
    fn filters_choose_by_outcome_flags_and_cause() {
        let only = |filter, loss_reason| {
            listed(Query { listed: Listed { filter, loss_reason }, ..Query::default() })
        };
        assert_eq!(only(GameFilter::Won, LossReason::None), [0, 10, 20]);
        assert_eq!(only(GameFilter::WonWithFlags, LossReason::None), [0, 20]);
        assert_eq!(only(GameFilter::WonWithoutFlags, LossReason::None), [10]);
        assert_eq!(only(GameFilter::Left, LossReason::None), [3]);
        assert_eq!(only(GameFilter::Lost, LossReason::None), [4, 1]);
        assert_eq!(only(GameFilter::Lost, LossReason::WrongFlag), [4]);
    }
}
