//! How long each pattern took, between the solver's form and the stored one.

use minesweeper_persistence::{Study, TopicPace};
use minesweeper_solver::{FewestClicks, Paces, Topic, TopicTime};

pub fn study(paces: &Paces, fewest: Option<&FewestClicks>) -> Study {
    let stored = |&TopicTime { topic, moves, ordinary_ms, thinking_ms }| TopicPace {
        topic: topic.name().into(),
        moves,
        ordinary_ms,
        thinking_ms,
    };
    Study {
        paces: paces.topics.iter().map(stored).collect(),
        fewest_clicks: fewest.filter(|fewest| fewest.exact).map(FewestClicks::clicks),
    }
}

/// A topic that this version does not know is left out.
pub fn of(study: &Study) -> Paces {
    let known = |&TopicPace { ref topic, moves, ordinary_ms, thinking_ms }| {
        Some(TopicTime { topic: Topic::named(topic)?, moves, ordinary_ms, thinking_ms })
    };
    Paces { topics: study.paces.iter().filter_map(known).collect() }
}
