//! Short positions to solve one after another: fresh ones by topic, and those cut from the player's losses.

mod answers;
mod losses;
mod overview;
mod sitting;
mod supply;

use crate::Host;
use crate::shared::teaching::steps::pattern_name;
use minesweeper_solver::{Grade, Topic};
use minesweeper_ui::{DrillKind, DrillName};
use slint::SharedString;
use std::time::Duration;

pub fn install(host: &Host) {
    answers::install(host);
    losses::install(host);
    overview::install(host);
    sitting::install(host);
}

fn name(topic: Topic) -> DrillName {
    let of_kind = |kind| DrillName { kind, ..DrillName::default() };
    match topic {
        Topic::Pattern(pattern) => DrillName { kind: DrillKind::Pattern, pattern: pattern_name(pattern) },
        Topic::MineCount => of_kind(DrillKind::MineCount),
        Topic::Grade(Grade::Easy) => of_kind(DrillKind::Easy),
        Topic::Grade(Grade::Medium) => of_kind(DrillKind::Medium),
        Topic::Grade(Grade::Hard) | Topic::Guessing => of_kind(DrillKind::Hard),
    }
}

fn tenths(time: Duration) -> SharedString {
    slint::format!("{:.1}", time.as_secs_f32())
}
