//! Estimates the chance of winning a position from its traits, with a small neural network.

use super::traits::{TRAITS, Traits};
use std::sync::LazyLock;

/// As many hidden units as traits, so that all the rows of weights are equally long.
pub const UNITS: usize = TRAITS;

/// A row for each trait, one for the units' biases, one for their outputs, and one for the traits' direct outputs.
pub const ROWS: usize = TRAITS + 3;
pub const BIASES: usize = TRAITS;
pub const OUTPUTS: usize = TRAITS + 1;
pub const DIRECT: usize = TRAITS + 2;

/// The weights that `training` fitted.
pub static FITTED: LazyLock<Model> = LazyLock::new(|| {
    let mut weights = include_str!("weights.txt")
        .split_whitespace()
        .map(|word| word.parse().expect("the file holds numbers"));
    Model([[(); UNITS]; ROWS].map(|row| row.map(|()| weights.next().expect("the file holds every weight"))))
});

#[derive(Clone)]
pub struct Model(pub [[f32; UNITS]; ROWS]);

impl Model {
    /// The logarithm of the chance of winning.
    pub fn log_chance(&self, traits: &Traits) -> f32 {
        self.output(traits, &self.units(traits))
    }

    /// How far each hidden unit is switched on, from -1 to 1.
    #[inline]
    pub fn units(&self, traits: &Traits) -> [f32; UNITS] {
        let mut sums = self.0[BIASES];
        for (value, weights) in traits.values.iter().zip(&self.0) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += (value - 0.5) * weight);
        }
        sums.map(|sum| sum / (1.0 + sum.abs()))
    }

    #[inline]
    pub fn output(&self, traits: &Traits, units: &[f32; UNITS]) -> f32 {
        let weighted = |values: &[f32], row: usize| {
            values.iter().zip(&self.0[row]).map(|(value, weight)| value * weight).sum::<f32>()
        };
        traits.log_survival + weighted(units, OUTPUTS) + weighted(&traits.values, DIRECT)
    }
}
