//! An axis with round ends and steps.

use minesweeper_ui::Tick;
use slint::SharedString;

/// Where a value beyond the end of an axis is drawn.
const OFF_SCALE: f32 = 1.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    start: f64,
    step: f64,
    pub steps: usize,
}

impl Scale {
    /// The finest scale from `low` to beyond `high` whose step is 1, 2 or 5 times a power of ten.
    pub fn covering(low: f64, high: f64, most_steps: usize, least_step: f64) -> Self {
        let round_steps = (-3..16).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
        let mut scales = round_steps.filter(|&step| step >= least_step).map(|step| {
            let first = whole_steps(low, step);
            Self { start: first * step, step, steps: (whole_steps(high, step) - first) as usize + 1 }
        });
        scales.find(|scale| scale.steps <= most_steps).unwrap_or(Self { start: 0.0, step: high, steps: 1 })
    }

    /// How far along a value is, from 0 to 1.
    pub fn place(self, value: f64) -> f32 {
        (((value - self.start) / (self.step * self.steps as f64)) as f32).min(OFF_SCALE)
    }

    /// The step that a value falls in. The last takes whatever lies beyond it.
    pub fn bin(self, value: f64) -> usize {
        (whole_steps(value - self.start, self.step) as usize).min(self.steps - 1)
    }

    /// The value after so many steps.
    pub fn value(self, steps: usize) -> f64 {
        self.start + self.step * steps as f64
    }

    /// A value with as many decimals as a step has.
    pub fn label(self, value: f64) -> SharedString {
        let decimals = (-self.step.log10().floor()).max(0.0) as usize;
        super::locale::decimal(value, decimals)
    }

    pub fn ticks(self, every: usize) -> Vec<Tick> {
        let tick =
            |steps| Tick { at: steps as f32 / self.steps as f32, label: self.label(self.value(steps)) };
        (0..=self.steps).step_by(every).map(tick).collect()
    }
}

/// In floating point 0.3 / 0.1 falls just short of 3.
fn whole_steps(value: f64, step: f64) -> f64 {
    (value / step + 1e-9).floor()
}

#[cfg(test)]
mod tests {
    use super::Scale;

    fn labels(low: f64, high: f64, least_step: f64) -> String {
        let ticks = Scale::covering(low, high, 5, least_step).ticks(1);
        Vec::from_iter(ticks.iter().map(|tick| tick.label.as_str())).join(" ")
    }

    #[test]
    fn an_axis_has_round_labels_around_its_values() {
        assert_eq!(labels(13.2, 47.9, 0.01), "10 20 30 40 50");
        assert_eq!(labels(0.3, 0.72, 0.01), "0.3 0.4 0.5 0.6 0.7 0.8");
        assert_eq!(labels(100.0, 100.0, 1.0), "100 101");
        assert_eq!(labels(0.0, 2.0, 1.0), "0 1 2 3");
    }

    #[test]
    fn a_bin_holds_its_start_and_the_last_holds_the_rest() {
        let scale = Scale::covering(0.1, 0.55, 5, 0.01);
        assert_eq!([0.1, 0.29, 0.3, 0.59, 9.0].map(|value| scale.bin(value)), [0, 1, 2, 4, 4]);
    }
}
