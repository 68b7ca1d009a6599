//! The list of games: which of them, and in what order.

use super::archive::Archive;
use super::losses::loss_reason;
use super::measure::{is_won, style};
use minesweeper_core::{BbbvRange, Outcome};
use minesweeper_persistence::Entry;
use minesweeper_ui::{FlagStyle, GameFilter, GameOrder, Listed, LossReason, Measure, Query};

pub struct Listing {
    /// Each game's place in the history.
    pub places: Vec<usize>,
    /// How many of the filter's games were barely begun, whether or not they are listed.
    pub barely_begun: usize,
}

impl Listing {
    /// Chooses among these `places` of the archive's games.
    pub fn new(archive: &Archive, mut places: Vec<usize>, query: &Query) -> Self {
        let history = &archive.games;
        places.retain(|&place| passes(&history[place], &query.listed));
        // A range that is still being typed narrows nothing.
        if let Ok(range) = query.bbbv.parse::<BbbvRange>() {
            places.retain(|&place| range.values().contains(&history[place].bbbv));
        }
        let name = query.player.trim().to_lowercase();
        if !name.is_empty() {
            places.retain(|&place| archive.player(&history[place]).to_lowercase().contains(&name));
        }
        let barely_begun = places.iter().filter(|&&place| history[place].is_barely_begun()).count();
        places.retain(|&place| query.lists_barely_begun || !history[place].is_barely_begun());
        sort(archive, &mut places, query);
        Self { places, barely_begun }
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
fn sort(archive: &Archive, places: &mut [usize], &Query { order, ascending, column, .. }: &Query) {
    let measure = match order {
        GameOrder::Date if ascending => return,
        GameOrder::Date => return places.reverse(),
        GameOrder::Time => Measure::Time,
        GameOrder::Bbbv => Measure::Bbbv,
        GameOrder::Pace => Measure::Pace,
        GameOrder::Column => column,
    };
    // A game that lacks its details has no reading of its board, but its 3BV is known.
    let figure = |game: &Entry| {
        if measure == Measure::Bbbv { Some(game.bbbv.into()) } else { archive.value(game, measure) }
    };
    places.sort_by_cached_key(|&place| {
        let game = &archive.games[place];
        // No figure is negative, so their bits are in the same order as they are.
        let bits = figure(game).map(f64::to_bits);
        (!is_won(game), bits.map_or(u64::MAX, |bits| if ascending { bits } else { u64::MAX - 1 - bits }))
    });
}

#[cfg(test)]
use super::samples::{Sample, left_after, loss, win};

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper_persistence::LossCause;

    /// Each game has a time of its own, by which it is known.
    fn listed(query: Query) -> Vec<u64> {
        let lasting =
            |seconds, game: Entry| game.with(|game| game.time = std::time::Duration::from_secs(seconds));
        let games = [
            win(20).of_bbbv(60),
            lasting(1, loss(LossCause::Blunder)),
            win(10).without_flags(),
            lasting(2, left_after(3)),
            lasting(3, left_after(4)),
            lasting(4, loss(LossCause::WrongFlag)),
            win(0),
        ];
        let listing = Listing::new(&Archive::of(games), (0..games.len()).collect(), &query);
        listing.places.iter().map(|&place| games[place].time.as_secs()).collect()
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
    fn any_measure_sorts_as_the_last_column() {
        let query = Query { order: GameOrder::Column, column: Measure::Clicks, ..Query::default() };
        assert_eq!(listed(query)[0], 20);
    }

    #[test]
    fn a_range_of_3bv_narrows_the_list_once_it_is_typed_in_full() {
        let within = |typed: &str| listed(Query { bbbv: typed.into(), ..Query::default() });
        assert_eq!([within("21-60"), within(" 60 ")], [[20], [20]]);
        assert_eq!(within("21-"), within(""));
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
