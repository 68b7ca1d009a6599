//! A stored game's measures, and which of two is the better.

use crate::present::figures::{self, Reading};
use minesweeper_core::{Measures, Outcome};
use minesweeper_persistence::{Entry, Feat};
use minesweeper_ui::{FlagStyle, Measure};
use slint::SharedString;

/// `None` if the measure needs details that the game lacks, or would divide by zero.
pub fn value(game: &Entry, measure: Measure) -> Option<f64> {
    reading(game).value(measure)
}

pub fn reading(game: &Entry) -> Reading {
    let details = game.details;
    Reading {
        time: game.time,
        clicks: game.clicks,
        flags: details.map(|details| details.flags),
        board: details.map(|details| Measures {
            bbbv: game.bbbv,
            openings: details.openings,
            islands: details.islands,
        }),
        solved_bbbv: Some(game.solved_bbbv),
        tally: game.tally(),
        zini: details.and_then(|details| details.zini),
        human_zini: details.and_then(|details| details.human_zini),
        ..Reading::default()
    }
}

pub fn text(game: &Entry, measure: Measure) -> SharedString {
    figures::text(measure, value(game, measure))
}

/// A value turned so that more is better.
pub fn merit(value: f64, measure: Measure) -> f64 {
    if matches!(measure, Measure::Time | Measure::Rqp | Measure::Qg | Measure::Path) { -value } else { value }
}

/// The earliest of the games that did best, and its value.
pub fn best<'a>(games: impl IntoIterator<Item = &'a Entry>, measure: Measure) -> Option<(&'a Entry, f64)> {
    let valued = games.into_iter().filter_map(|game| Some((game, value(game, measure)?)));
    valued.reduce(|best, next| if merit(next.1, measure) > merit(best.1, measure) { next } else { best })
}

/// A game without details cannot show that it did without flags, so it goes with those that used them.
pub fn style(game: &Entry) -> FlagStyle {
    if game.is_without_flags() { FlagStyle::WithoutFlags } else { FlagStyle::WithFlags }
}

pub fn of_feat(feat: Feat) -> Measure {
    match feat {
        Feat::Time => Measure::Time,
        Feat::Pace => Measure::Pace,
        Feat::Efficiency => Measure::Efficiency,
    }
}

pub fn is_won(game: &Entry) -> bool {
    game.outcome == Outcome::Won
}
