//! One line of `studies.log`: the game's id, its fewest clicks, and four fields for each topic.

use super::{Study, TopicPace};
use crate::clean_name;
use crate::line_log::{checked_fields, with_checksum};
use minesweeper_core::GameId;

pub(super) fn write(id: GameId, study: &Study) -> String {
    let fewest_clicks = study.fewest_clicks.map(|clicks| clicks.to_string()).unwrap_or_default();
    let mut fields = format!("{id}\t{fewest_clicks}");
    for TopicPace { topic, moves, ordinary_ms, thinking_ms } in &study.paces {
        fields += &format!("\t{}\t{moves}\t{ordinary_ms}\t{thinking_ms}", clean_name(topic));
    }
    with_checksum(&fields)
}

/// The studies in the lines that are sound.
pub(super) fn read_all(text: &str) -> impl Iterator<Item = (GameId, Study)> {
    text.lines().filter_map(read)
}

fn read(line: &str) -> Option<(GameId, Study)> {
    let mut fields = checked_fields(line)?;
    let id = GameId(u64::from_str_radix(fields.next()?, 16).ok()?);
    let mut study = Study { paces: Vec::new(), fewest_clicks: fields.next()?.parse().ok() };
    while let Some(topic) = fields.next() {
        study.paces.push(TopicPace {
            topic: topic.to_owned(),
            moves: fields.next()?.parse().ok()?,
            ordinary_ms: fields.next()?.parse().ok()?,
            thinking_ms: fields.next()?.parse().ok()?,
        });
    }
    Some((id, study))
}
