//! Moves the model's weights until it agrees with some examples.

use super::model::{
    FIRST_LAYER, HALF_SUM, Model, OUTPUT, Pass, ROWS, Row, SECOND_LAYER, SITE_LAYER, UNITS, row, total,
};
use super::traits::{RegionTraits, Traits};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use std::rc::Rc;

/// The examples in a step, and the size of the first step.
const BATCH: usize = 256;
const FIRST_RATE: f32 = 0.003;
/// How hard the weights are drawn towards 0.
const DECAY: f32 = 0.002;

/// A position, which is worth `sure` and then each of the `later` ones times its share.
#[derive(Clone)]
pub struct Example {
    pub traits: Rc<Traits>,
    pub sure: f32,
    pub later: Vec<(f32, Rc<Traits>)>,
}

/// Gradient descent by the method called Adam, with steps that shrink to nothing.
pub fn fit(model: &mut Model, examples: &mut [Example], passes: usize, random: &mut Xoshiro256PlusPlus) {
    let mut mean = [[0.0_f32; UNITS]; ROWS];
    let mut square = [[1e-2_f32; UNITS]; ROWS];
    let steps = passes * (examples.len() / BATCH);
    let mut step = 0;
    for _ in 0..passes {
        examples.shuffle(random);
        for batch in examples.chunks_exact(BATCH) {
            let mut slope = Model([[0.0; UNITS]; ROWS]);
            batch.iter().for_each(|example| example.add_slope(model, &mut slope));
            let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32).powi(2);
            step += 1;
            let moments = mean.as_flattened_mut().iter_mut().zip(square.as_flattened_mut());
            for ((weight, slope), (mean, square)) in
                model.0.as_flattened_mut().iter_mut().zip(slope.0.as_flattened()).zip(moments)
            {
                // The tiny terms keep an idle unit's moments from becoming subnormal, which is slow.
                *mean += 0.1 * (slope + 1e-20 - *mean);
                *square += 0.002 * (slope * slope + 1e-20 - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
            }
        }
    }
}

impl Example {
    /// Adds the slope of the error by each weight.
    fn add_slope(&self, model: &Model, slope: &mut Model) {
        let later = self.later.iter().map(|(share, traits)| share * model.log_chance(traits).exp());
        let worth = self.sure + later.sum::<f32>();
        let passes = Vec::from_iter(self.traits.regions.iter().map(|region| {
            let site_units = Vec::from_iter(region.sites.iter().map(|site| model.site_units(site)));
            (region, model.pass(region, site_units.iter().copied()), site_units)
        }));
        let outputs = passes.iter().map(|(_, pass, _)| model.output(pass));
        let error = (self.traits.log_survival + outputs.sum::<f32>()).min(1.0).exp() - worth;
        for (region, pass, site_units) in &passes {
            slope.add_region(model, region, pass, site_units, error);
        }
    }
}

/// Here `self` holds the slope of the error by each weight, and a name such as `by_sum` is its slope by that sum.
impl Model {
    fn add_region(
        &mut self,
        model: &Self,
        region: &RegionTraits,
        pass: &Pass,
        site_units: &[Row],
        error: f32,
    ) {
        for (index, values) in (OUTPUT..).zip([&pass.first, &pass.second, &pass.inputs[0]]) {
            self.add(index, &[error], values);
        }
        let by_second = before_switch(&pass.second, |unit| error * model.0[OUTPUT + 1][unit]);
        self.add(SECOND_LAYER, &pass.first, &by_second);
        self.add(SECOND_LAYER + UNITS, &[1.0], &by_second);

        let through_second = model.by_inputs(SECOND_LAYER, &by_second);
        let by_first =
            before_switch(&pass.first, |unit| error * model.0[OUTPUT][unit] + through_second[unit]);
        self.add(FIRST_LAYER, pass.inputs.as_flattened(), &by_first);
        self.add(FIRST_LAYER + 3 * UNITS, &[1.0], &by_first);

        let [_, levels, peaks] = &pass.inputs;
        let by_level = model.by_inputs(FIRST_LAYER + UNITS, &by_first);
        let by_sum: Row = row(|unit| by_level[unit] * (1.5 - levels[unit]).powi(2) / (2.0 * HALF_SUM));
        let mut by_peak = model.by_inputs(FIRST_LAYER + 2 * UNITS, &by_first);
        for (site, units) in region.sites.iter().zip(site_units) {
            // Of sites that are alike, only the first counts as the peak.
            let as_peak: Row = row(|unit| f32::from(units[unit] == peaks[unit]) * by_peak[unit]);
            by_peak = row(|unit| by_peak[unit] - as_peak[unit]);
            let by_site = row(|unit| f32::from(units[unit] > 0.0) * (by_sum[unit] + as_peak[unit]));
            self.add(SITE_LAYER, &site.values(), &by_site);
        }
    }

    #[inline]
    fn add(&mut self, first_row: usize, inputs: &[f32], by_sums: &Row) {
        let by_sums = *by_sums;
        for (input, row) in inputs.iter().zip(&mut self.0[first_row..]) {
            for unit in 0..UNITS {
                row[unit] += input * by_sums[unit];
            }
            // Otherwise the compiler works on several rows at once, which is far slower than along each.
            std::hint::black_box(());
        }
    }

    /// The slopes by the inputs whose rows begin at `first_row`.
    fn by_inputs(&self, first_row: usize, by_sums: &Row) -> Row {
        row(|input| {
            let weights = &self.0[first_row + input];
            std::hint::black_box(());
            total(row(|unit| weights[unit] * by_sums[unit]))
        })
    }
}

/// The slopes by a layer's sums, from those by its `units`.
#[inline]
fn before_switch(units: &Row, by_unit: impl Fn(usize) -> f32) -> Row {
    row(|unit| by_unit(unit) * (1.0 - units[unit].abs()).powi(2))
}

#[test]
fn the_slopes_are_those_of_small_changes_to_the_weights() {
    use super::{model::FITTED, survey::Survey};
    use crate::{analysis::WORK, board::Board, budget::Budget};

    let mut board = Board::deduced(&"7x4/7\n1......\n...2...\n.......\n.....3.".parse().unwrap()).unwrap();
    let survey = Survey::new(&mut board, &mut Budget::new(WORK)).unwrap();
    let traits = Rc::new(Traits::of(&board, &survey).unwrap());
    let mut slope = Model([[0.0; UNITS]; ROWS]);
    // In a position that is worth nothing, the error is the model's own chance of winning.
    Example { traits: traits.clone(), sure: 0.0, later: Vec::new() }.add_slope(&FITTED, &mut slope);
    let mut steep = 0;
    for (index, &slope) in slope.0.as_flattened().iter().enumerate().step_by(7) {
        let [less, more] = [-1e-3, 1e-3].map(|change| {
            let mut model = FITTED.clone();
            model.0.as_flattened_mut()[index] += change;
            model.log_chance(&traits).exp()
        });
        let expected = (more - less) / 2e-3;
        assert!(
            (slope - expected).abs() < 1e-3 + 0.05 * expected.abs(),
            "{slope}, not {expected}, at {index}"
        );
        steep += u32::from(expected.abs() > 5e-3);
    }
    assert!(steep > 20, "{steep}");
}
