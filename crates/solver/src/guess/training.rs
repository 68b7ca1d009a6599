//! Fits the model's weights to games that it plays itself.
//!
//! A position where a guess is due is worth what its best guess leads to, or what a full search says. One with a
//! safe cell is worth what the next position where a guess is due is worth. The weights are moved until the model
//! agrees with both rules.

use super::model::{BIASES, DIRECT, FITTED, Model, OUTPUTS, ROWS, UNITS};
use super::sequel::{Sequel, sequels, worth};
use super::survey::Survey;
use super::traits::Traits;
use super::{coin_flip, endgame, lookahead};
use crate::analysis::WORK;
use crate::board::{Board, Fact};
use crate::budget::Budget;
use crate::count::{Frontier, LayoutCount};
use crate::grid::Cell;
use minesweeper_core::{Level, Pos};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A level, whether it starts from a zero rather than from a corner, and how many games are played.
const GAMES: [(&str, bool, usize); 7] = [
    ("expert", true, 24_000),
    ("expert", false, 24_000),
    ("intermediate", false, 9_000),
    ("8x8/10", false, 9_000),
    ("beginner", true, 4_500),
    ("16x16/64", true, 1_500),
    ("40x24/170", true, 1_500),
];
/// From each guess, play is followed from this many of the positions that were weighed.
const SIDE_TRIPS: usize = 4;
/// A guess that is worth this much less than the best is still tried now and then.
const CURIOSITY: f64 = 0.03;
/// The steps of the descent, the examples in each, and the size of the first.
const STEPS: usize = 100_000;
const BATCH: usize = 256;
const FIRST_RATE: f32 = 0.004;

/// A position, which is worth `sure` and then each of the `later` ones times its chance.
struct Example {
    traits: Traits,
    sure: f32,
    later: Vec<(f32, Traits)>,
}

struct Trainer {
    model: Model,
    examples: Vec<Example>,
    random: Xoshiro256PlusPlus,
}

#[test]
#[ignore = "it takes minutes, and rewrites the weights"]
fn fit_the_weights() {
    let mut trainer =
        Trainer { model: FITTED.clone(), examples: Vec::new(), random: Xoshiro256PlusPlus::seed_from_u64(2) };
    for (level, from_zero, games) in GAMES {
        (0..games).for_each(|_| _ = trainer.play(level.parse().unwrap(), from_zero));
    }
    trainer.fit();
    let row = |row: &[f32; UNITS]| row.map(|weight| format!("{weight:.4}")).join(" ") + "\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/guess/weights.txt");
    std::fs::write(path, String::from_iter(trainer.model.0.iter().map(row))).unwrap();
}

impl Trainer {
    /// Plays until the endgame, with every guess drawn from those that are survived.
    fn play(&mut self, level: Level, from_zero: bool) -> Option<()> {
        let mut board = Board::covered(level.size(), level.mines());
        let first = board.grid.cell(if from_zero { Pos::new(3, 3) } else { Pos::new(0, 0) });
        board.settle(first, Fact::Safe);
        if from_zero {
            board.reveal(first, 0);
        }
        let mut survey = self.open_safe_cells(&mut board)?;
        loop {
            let traits = Traits::of(&board, &survey)?;
            if let Some((_, win)) = endgame::solve(&mut board, LayoutCount::new(survey.layouts)) {
                self.examples.push(Example { traits, sure: win as f32, later: Vec::new() });
                return Some(());
            }
            let cells = coin_flip::unavoidable(&board)
                .map_or_else(|| lookahead::prospects(&board, &survey, 1), |cell| vec![cell]);
            let mut guesses = Vec::new();
            for cell in cells {
                let sequels = sequels(&mut board, &survey, cell, &mut Budget::new(WORK)).ok()?;
                guesses.push((worth(&self.model, &survey, &sequels), cell, sequels));
            }
            guesses.sort_by(|a, b| b.0.total_cmp(&a.0));
            self.examples.push(Example::new(
                traits,
                guesses[0].2.iter().map(|sequel| (sequel.chance as f32, sequel.traits)),
            ));

            for _ in 0..SIDE_TRIPS {
                let (_, cell, sequels) = &guesses[self.random.random_range(0..guesses.len().min(4))];
                self.follow(&mut board.clone(), *cell, sequels, true);
            }
            let mut whim = |worth: f64| worth * (1.0 + CURIOSITY * self.random.random::<f64>());
            let (_, (_, cell, sequels)) =
                guesses.iter().map(|guess| (whim(guess.0), guess)).max_by(|a, b| a.0.total_cmp(&b.0))?;
            survey = self.follow(&mut board, *cell, sequels, false)?;
        }
    }

    /// Opens `cell` with one of its numbers, and plays on until a guess is due.
    fn follow(
        &mut self,
        board: &mut Board,
        cell: Cell,
        sequels: &[Sequel],
        is_side_trip: bool,
    ) -> Option<Survey> {
        let mut left = self.random.random::<f64>() * sequels.iter().map(|sequel| sequel.chance).sum::<f64>();
        let sequel = sequels.iter().find(|sequel| {
            left -= sequel.chance;
            left <= 0.0
        })?;
        let traits = sequel.traits?;
        if is_side_trip && traits.is_stuck() {
            return None;
        }
        board.settle(cell, Fact::Safe);
        board.reveal(cell, sequel.number);
        let survey = self.open_safe_cells(board)?;
        if !traits.is_stuck() {
            self.examples.push(Example::new(traits, [(1.0, Traits::of(board, &survey))]));
        }
        Some(survey)
    }

    /// Draws a layout that fits, and opens all that can be proved safe in it.
    fn open_safe_cells(&mut self, board: &mut Board) -> Option<Survey> {
        let budget = &mut Budget::new(WORK);
        board.propagate().ok()?;
        let mut is_mine = Vec::from_iter((0..board.grid.len()).map(|cell| board.fact(cell) == Fact::Mine));
        let frontier = Frontier::count(board, budget).ok()?;
        frontier
            .census(budget)
            .ok()?
            .draw(board, &mut self.random)
            .into_iter()
            .for_each(|cell| is_mine[cell] = true);
        let mut looked_at = 0;
        loop {
            while let Some(&cell) = board.trail().get(looked_at) {
                looked_at += 1;
                if board.fact(cell) == Fact::Safe {
                    board.reveal(
                        cell,
                        board.grid.around(cell).into_iter().filter(|&near| is_mine[near]).count() as u8,
                    );
                }
                if looked_at == board.trail().len() {
                    board.propagate().ok()?;
                }
            }
            board.commit();
            looked_at = 0;
            let survey = Survey::new(board, budget).ok()?;
            if board.trail().iter().all(|&cell| board.fact(cell) == Fact::Mine) {
                board.propagate().ok()?;
                board.commit();
                return Some(survey);
            }
        }
    }

    /// Gradient descent by the method called Adam, with steps that shrink to nothing.
    fn fit(&mut self) {
        let mut mean = [[0.0_f32; UNITS]; ROWS];
        let mut square = [[1e-4_f32; UNITS]; ROWS];
        let mut next = self.examples.len();
        for step in 0..STEPS {
            if next + BATCH > self.examples.len() {
                self.examples.shuffle(&mut self.random);
                next = 0;
            }
            let mut slope = [[0.0; UNITS]; ROWS];
            self.examples[next..][..BATCH]
                .iter()
                .for_each(|example| example.add_slope(&self.model, &mut slope));
            next += BATCH;
            let rate = FIRST_RATE * (1.0 - step as f32 / STEPS as f32).powi(2);
            let moments = mean.as_flattened_mut().iter_mut().zip(square.as_flattened_mut());
            for ((weight, slope), (mean, square)) in
                self.model.0.as_flattened_mut().iter_mut().zip(slope.as_flattened()).zip(moments)
            {
                *mean += 0.1 * (slope - *mean);
                *square += 0.002 * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-6) + 1e-3 * *weight);
            }
        }
    }
}

impl Example {
    /// A position that leads to each of `sequels` with its chance. One with no traits is won.
    fn new(traits: Traits, sequels: impl IntoIterator<Item = (f32, Option<Traits>)>) -> Self {
        let mut example = Self { traits, sure: 0.0, later: Vec::new() };
        for (chance, traits) in sequels {
            match traits {
                Some(traits) => example.later.push((chance, traits)),
                None => example.sure += chance,
            }
        }
        example.later.shrink_to_fit();
        example
    }

    /// Adds the slope of the squared error by each weight.
    fn add_slope(&self, model: &Model, slope: &mut [[f32; UNITS]; ROWS]) {
        let later =
            self.later.iter().map(|(chance, traits)| chance * model.log_chance(traits).min(0.0).exp());
        let worth = self.sure + later.sum::<f32>();
        let units = model.units(&self.traits);
        let error = model.output(&self.traits, &units).min(1.0).exp() - worth;
        let by_sum: [f32; UNITS] =
            std::array::from_fn(|unit| error * model.0[OUTPUTS][unit] * (1.0 - units[unit].abs()).powi(2));
        let mut add = |row: usize, factor: f32, values: &[f32]| {
            slope[row].iter_mut().zip(values).for_each(|(slope, value)| *slope += factor * value);
        };
        self.traits.values.iter().enumerate().for_each(|(row, value)| add(row, value - 0.5, &by_sum));
        add(BIASES, 1.0, &by_sum);
        add(OUTPUTS, error, &units);
        add(DIRECT, error, &self.traits.values);
    }
}
