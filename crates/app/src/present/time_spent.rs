//! The parts of a game's time, as a bar.

use minesweeper_solver::{Grade, TimePart, TimeSpent};
use minesweeper_ui::{PartName, PartView};

pub fn name(part: TimePart) -> PartName {
    match part {
        TimePart::Clicking => PartName::Clicking,
        TimePart::Wasted => PartName::Wasted,
        TimePart::Travel => PartName::Travel,
        TimePart::Thinking(Grade::Easy) => PartName::Easy,
        TimePart::Thinking(Grade::Medium) => PartName::Medium,
        TimePart::Thinking(Grade::Hard) => PartName::Hard,
        TimePart::Guessing => PartName::Guessing,
    }
}

pub fn whole_ms(time: &TimeSpent) -> u32 {
    TimePart::ALL.map(|part| time.ms(part)).iter().sum()
}

/// These parts one after another, on a bar that stands for `bar_ms`.
pub fn bar(time: &TimeSpent, parts: &[TimePart], bar_ms: u32) -> Vec<PartView> {
    let mut end = 0.0;
    let view = |&part| {
        let share = time.ms(part) as f32 / bar_ms.max(1) as f32;
        end += share;
        PartView { name: name(part), seconds: super::brief_seconds(time.ms(part)), start: end - share, share }
    };
    parts.iter().map(view).collect()
}
