//! Estimates the chance of winning a position from its traits, with a small neural network.
//!
//! The chance is a product over the regions. One layer reads each site of a region, and two more read the sums and
//! the peaks of what it found, beside the region's own traits.

use super::site::{SITE_TRAITS, Site};
use super::traits::{REGION_TRAITS, RegionTraits, Traits, level};
use std::array::from_fn;
use std::sync::LazyLock;

/// Each layer has as many units as a region has traits, so that all the rows of weights are equally long.
pub const UNITS: usize = REGION_TRAITS;
pub type Row = [f32; UNITS];

/// Where each part's rows begin. A layer has a row for each input, and the later two then one for their biases.
pub const SITE_LAYER: usize = 0;
pub const FIRST_LAYER: usize = SITE_LAYER + SITE_TRAITS;
pub const SECOND_LAYER: usize = FIRST_LAYER + 3 * UNITS + 1;
/// The output weighs the two layers' units and the region's traits, with a row for each.
pub const OUTPUT: usize = SECOND_LAYER + UNITS + 1;
pub const ROWS: usize = OUTPUT + 3;

/// The sum over the sites that is read as a half.
pub const HALF_SUM: f32 = 6.0;

/// The weights that `training` fitted.
pub static FITTED: LazyLock<Model> = LazyLock::new(|| {
    let mut weights = include_str!("weights.txt")
        .split_whitespace()
        .map(|word| word.parse().expect("the file holds numbers"));
    Model(from_fn(|_| from_fn(|_| weights.next().expect("the file holds every weight"))))
});

#[derive(Clone)]
#[repr(align(64))]
pub struct Model(pub [Row; ROWS]);

/// What each layer makes of a region.
pub struct Pass {
    /// The region's traits, and the sums and the peaks of the site layer's units.
    pub inputs: [Row; 3],
    pub first: Row,
    pub second: Row,
}

impl Model {
    /// The logarithm of the chance of winning.
    pub fn log_chance(&self, traits: &Traits) -> f32 {
        let regions = traits.regions.iter().map(|region| {
            self.output(&self.pass(region, region.sites.iter().map(|site| self.site_units(site))))
        });
        (traits.log_survival + regions.sum::<f32>()).min(0.0)
    }

    #[inline(always)]
    pub fn site_units(&self, site: &Site) -> Row {
        let sums = self.weigh([0.0; UNITS], &site.values(), SITE_LAYER);
        row(|unit| higher(sums[unit], 0.0))
    }

    /// `site_units` are those of each of the region's sites.
    #[inline]
    pub fn pass(&self, region: &RegionTraits, site_units: impl Iterator<Item = Row>) -> Pass {
        let mut sums = [0.0; UNITS];
        let mut peaks = [0.0; UNITS];
        for units in site_units {
            sums = row(|unit| sums[unit] + units[unit]);
            peaks = row(|unit| higher(peaks[unit], units[unit]));
        }
        let inputs = [
            row(|index| region.values[index] - 0.5),
            row(|unit| 2.0 * level(sums[unit], HALF_SUM) - 0.5),
            peaks,
        ];
        let first = self.layer(inputs.as_flattened(), FIRST_LAYER);
        Pass { inputs, first, second: self.layer(&first, SECOND_LAYER) }
    }

    /// The logarithm of a region's factor in the chance of winning.
    #[inline]
    pub fn output(&self, pass: &Pass) -> f32 {
        let [first, second, direct] = [&self.0[OUTPUT], &self.0[OUTPUT + 1], &self.0[OUTPUT + 2]];
        let terms: Row = row(|unit| {
            pass.first[unit] * first[unit]
                + pass.second[unit] * second[unit]
                + pass.inputs[0][unit] * direct[unit]
        });
        total(terms)
    }

    /// How far each unit is switched on, from -1 to 1.
    #[inline]
    fn layer(&self, inputs: &[f32], first_row: usize) -> Row {
        let sums = self.weigh(self.0[first_row + inputs.len()], inputs, first_row);
        row(|unit| sums[unit] / (1.0 + sums[unit].abs()))
    }

    #[inline(always)]
    fn weigh(&self, mut sums: Row, inputs: &[f32], first_row: usize) -> Row {
        for (input, weights) in inputs.iter().zip(&self.0[first_row..]) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += input * weight);
        }
        sums
    }
}

/// Unlike `from_fn`, this is always inlined, and so works on several units at once.
#[inline(always)]
pub fn row(value: impl Fn(usize) -> f32) -> Row {
    let mut row = [0.0; UNITS];
    for (unit, slot) in row.iter_mut().enumerate() {
        *slot = value(unit);
    }
    row
}

/// The sum, in an order that lets several terms be added at once.
#[inline(always)]
pub fn total(terms: Row) -> f32 {
    let mut lanes = [0.0; 8];
    for chunk in terms.as_chunks::<8>().0 {
        lanes.iter_mut().zip(chunk).for_each(|(lane, term)| *lane += term);
    }
    lanes.iter().sum()
}

/// Unlike `f32::max`, this need not mind NaN, and so is one instruction.
#[inline]
fn higher(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}
