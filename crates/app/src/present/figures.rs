//! Each measure's value and text. Its name, unit and meaning are in `measure-words.slint`.

use crate::present::{DASH, locale};
use minesweeper_core::{Measures, Tally, rates};
use minesweeper_ui::Measure;
use slint::SharedString;
use std::time::Duration;

/// Every measure in the order in which they are shown, with its name in the settings.
pub const MEASURES: [(Measure, &str); 30] = [
    (Measure::Time, "time"),
    (Measure::Bbbv, "3bv"),
    (Measure::Pace, "3bv-per-second"),
    (Measure::Opened, "cells-opened"),
    (Measure::Flags, "flags"),
    (Measure::Clicks, "clicks"),
    (Measure::Efficiency, "efficiency"),
    (Measure::CellsPerSecond, "cells-per-second"),
    (Measure::EstimatedTime, "estimated-time"),
    (Measure::Style, "style"),
    (Measure::Openings, "openings"),
    (Measure::Islands, "islands"),
    (Measure::Zini, "zini"),
    (Measure::HumanZini, "human-zini"),
    (Measure::FewestClicks, "fewest-clicks"),
    (Measure::Left, "left"),
    (Measure::Right, "right"),
    (Measure::Double, "double"),
    (Measure::AllClicks, "cl"),
    (Measure::EffectiveLeft, "lce"),
    (Measure::EffectiveRight, "rce"),
    (Measure::EffectiveDouble, "dce"),
    (Measure::EffectiveClicks, "ce"),
    (Measure::Ioe, "ioe"),
    (Measure::Correctness, "correctness"),
    (Measure::Throughput, "throughput"),
    (Measure::Rqp, "rqp"),
    (Measure::Qg, "qg"),
    (Measure::Stnb, "stnb"),
    (Measure::Path, "path"),
];

/// What is known of a game at one moment. A measure that needs a missing part has no value.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    pub time: Duration,
    /// As the game itself counts them, which is not quite the tally's Cl.
    pub clicks: u32,
    pub flags: Option<u32>,
    pub opened: u32,
    pub safe_cells: u32,
    pub board: Option<Measures>,
    pub solved_bbbv: Option<u32>,
    pub tally: Option<Tally>,
    pub zini: Option<u32>,
    pub human_zini: Option<u32>,
    pub fewest_clicks: Option<u32>,
}

impl Reading {
    /// `None` also where the measure would divide by zero. Efficiency is in per cent.
    pub fn value(&self, measure: Measure) -> Option<f64> {
        let seconds = self.time.as_secs_f64();
        let value = match measure {
            Measure::Time => seconds,
            Measure::Bbbv => self.board?.bbbv.into(),
            Measure::Pace => rates::pace(self.solved_bbbv?, self.time)?,
            Measure::Clicks => self.clicks.into(),
            Measure::Efficiency => rates::per_click(self.solved_bbbv?, self.clicks) * 100.0,
            Measure::EstimatedTime => {
                rates::estimated_seconds(self.board?.bbbv, self.solved_bbbv?, self.time)?
            }
            Measure::Opened => self.opened.into(),
            Measure::Flags => self.flags?.into(),
            Measure::CellsPerSecond => (seconds >= 1.0).then(|| f64::from(self.opened) / seconds)?,
            Measure::Style => u8::from(!self.tally?.no_flags).into(),
            Measure::Openings => self.board?.openings.into(),
            Measure::Islands => self.board?.islands.into(),
            Measure::Zini => self.zini?.into(),
            Measure::HumanZini => self.human_zini?.into(),
            Measure::FewestClicks => self.fewest_clicks?.into(),
            Measure::Left => self.tally?.clicks.left.into(),
            Measure::Right => self.tally?.clicks.right.into(),
            Measure::Double => self.tally?.clicks.double.into(),
            Measure::AllClicks => self.tally?.clicks.total().into(),
            Measure::EffectiveLeft => self.tally?.effective.left.into(),
            Measure::EffectiveRight => self.tally?.effective.right.into(),
            Measure::EffectiveDouble => self.tally?.effective.double.into(),
            Measure::EffectiveClicks => self.tally?.effective.total().into(),
            Measure::Ioe => self.tally?.ioe(),
            Measure::Correctness => self.tally?.correctness(),
            Measure::Throughput => self.tally?.throughput(),
            Measure::Rqp => self.tally?.rqp(),
            Measure::Qg => self.tally?.qg(),
            Measure::Stnb => self.tally?.stnb()?,
            Measure::Path => self.tally?.path,
        };
        value.is_finite().then_some(value)
    }

    /// As [`text`], but a count on its way to a total shows both.
    pub fn text(&self, measure: Measure) -> SharedString {
        match (measure, self.solved_bbbv.zip(self.board)) {
            (Measure::Opened, _) => slint::format!("{} / {}", self.opened, self.safe_cells),
            (Measure::Bbbv, Some((solved, board))) if solved < board.bbbv => {
                slint::format!("{solved} / {}", board.bbbv)
            }
            _ => text(measure, self.value(measure)),
        }
    }
}

/// `MeasureWords.with-unit` adds the units that need translating.
pub fn text(measure: Measure, value: Option<f64>) -> SharedString {
    let Some(value) = value else { return DASH.into() };
    use Measure::*;
    let decimals = match measure {
        Style => return if value == 0.0 { "NF" } else { "FL" }.into(),
        Efficiency => return locale::percentage(value / 100.0, 0),
        EstimatedTime => 1,
        Pace | CellsPerSecond | Rqp | Stnb => 2,
        Time | Ioe | Correctness | Throughput | Qg => 3,
        Bbbv | Opened | Flags | Clicks | Openings | Islands | Zini | HumanZini | FewestClicks | Path => 0,
        Left | Right | Double | AllClicks | EffectiveLeft | EffectiveRight | EffectiveDouble
        | EffectiveClicks => 0,
    };
    locale::decimal(value, decimals)
}
