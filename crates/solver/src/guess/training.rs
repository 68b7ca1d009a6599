//! Fits the model's weights to games that it plays itself.
//!
//! A position where a guess is due is worth what its best guess leads to, or what a full search says. One with a
//! safe cell is worth what it has become a few moves later. The weights are moved until the model agrees with both rules.

use super::descent::{Example, fit};
use super::model::{FITTED, Model, Row};
use super::playout::Playout;
use super::sequel::{Sequel, sequels, worth};
use super::survey::{Survey, safe_cells};
use super::traits::Traits;
use super::{coin_flip, endgame, lookahead};
use crate::analysis::WORK;
use crate::board::{Board, Fact};
use crate::budget::Budget;
use crate::count::LayoutCount;
use crate::grid::Cell;
use minesweeper_core::{Level, Pos};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::rc::Rc;

/// A level, whether it starts from a zero rather than from a corner, and how many games a set has.
const GAMES: [(&str, bool, usize); 7] = [
    ("expert", true, 36),
    ("expert", false, 36),
    ("intermediate", false, 10),
    ("8x8/10", false, 10),
    ("beginner", true, 5),
    ("16x16/64", true, 2),
    ("40x24/170", true, 1),
];
/// The sets of games in each round. After each, the weights are fitted in some passes over all the examples so far.
const ROUNDS: [usize; 2] = [300, 800];
const PASSES: usize = 4;
/// Fewer guesses are weighed than in real play, which leaves time for more games.
const MOST_PROSPECTS: usize = 6;
const NEARLY_AS_PROMISING: f64 = 0.93;
/// From each guess, play is followed for a little from this many of the positions that were weighed.
const SIDE_TRIPS: usize = 8;
/// A guess that is worth this much less than the best is still tried now and then.
const CURIOSITY: f64 = 0.04;
/// An example where a guess is due counts this many times, since it holds no luck.
const WEIGHT_OF_A_GUESS: usize = 3;
/// The share of a position's worth that is taken from the end of its run of safe moves, and not from the next stop.
const FAR_SHARE: f32 = 0.2;

struct Trainer {
    model: Model,
    examples: Vec<Example>,
    random: Xoshiro256PlusPlus,
}

#[test]
#[ignore = "it takes minutes, and rewrites the weights"]
fn fit_the_weights() {
    let mut trainer =
        Trainer { model: FITTED.clone(), examples: Vec::new(), random: Xoshiro256PlusPlus::seed_from_u64(3) };
    for sets in ROUNDS {
        for (level, from_zero, games) in GAMES {
            (0..sets * games).for_each(|_| _ = trainer.play(level.parse().unwrap(), from_zero));
        }
        fit(&mut trainer.model, &mut trainer.examples, PASSES, &mut trainer.random);
    }
    let line = |row: &Row| row.map(|weight| format!("{weight:.4}")).join(" ") + "\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/guess/weights.txt");
    std::fs::write(path, String::from_iter(trainer.model.0.iter().map(line))).unwrap();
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
        let mut survey =
            Playout::draw(&mut board, &mut self.random)?.open_safe_cells(&mut board, usize::MAX)?;
        loop {
            let traits = Traits::of(&board, &survey)?;
            if let Some((_, win)) = endgame::solve(&mut board, LayoutCount::new(survey.layouts)) {
                self.add_guess(example(&kept(&traits), [(win as f32, None)]));
                return Some(());
            }
            let cells = coin_flip::unavoidable(&board).map_or_else(
                || lookahead::prospects(&board, &survey, 1..=MOST_PROSPECTS, NEARLY_AS_PROMISING),
                |cell| vec![cell],
            );
            let mut guesses = Vec::new();
            for cell in cells {
                let sequels = sequels(&mut board, &survey, cell, &mut Budget::new(WORK)).ok()?;
                guesses.push((worth(&self.model, &survey, &sequels), cell, sequels));
            }
            guesses.sort_by(|a, b| b.0.total_cmp(&a.0));
            let later =
                guesses[0].2.iter().map(|sequel| (sequel.chance as f32, sequel.traits.as_ref().map(kept)));
            self.add_guess(example(&kept(&traits), later));

            for _ in 0..SIDE_TRIPS {
                let (_, cell, sequels) = &guesses[self.random.random_range(0..guesses.len())];
                let sequel = self.draw(sequels)?;
                if sequel.traits.as_ref().is_some_and(|traits| !traits.is_stuck()) {
                    let stops = self.random.random_range(1..=2);
                    self.follow(&mut board.clone(), *cell, sequel, stops);
                }
            }
            let mut whim = |worth: f64| worth * (1.0 + CURIOSITY * self.random.random::<f64>());
            let (_, (_, cell, sequels)) =
                guesses.iter().map(|guess| (whim(guess.0), guess)).max_by(|a, b| a.0.total_cmp(&b.0))?;
            let sequel = self.draw(sequels)?;
            survey = self.follow(&mut board, *cell, sequel, usize::MAX)?;
        }
    }

    fn add_guess(&mut self, example: Example) {
        self.examples.extend(std::iter::repeat_n(example, WEIGHT_OF_A_GUESS));
    }

    fn draw<'a>(&mut self, sequels: &'a [Sequel]) -> Option<&'a Sequel> {
        let mut left = self.random.random::<f64>() * sequels.iter().map(|sequel| sequel.chance).sum::<f64>();
        sequels.iter().find(|sequel| {
            left -= sequel.chance;
            left <= 0.0
        })
    }

    /// Opens `cell` as in `sequel`, and plays on until a guess is due, or for some `stops` that lie ever further apart.
    fn follow(&mut self, board: &mut Board, cell: Cell, sequel: &Sequel, stops: usize) -> Option<Survey> {
        let mut run = vec![Some(kept(sequel.traits.as_ref()?))];
        board.settle(cell, Fact::Safe);
        board.reveal(cell, sequel.number);
        let playout = Playout::draw(board, &mut self.random)?;
        let survey = loop {
            let survey = playout.open_safe_cells(board, 1 + run.len() * run.len())?;
            run.push(Traits::of(board, &survey).as_ref().map(kept));
            if run.len() > stops || board.unknown_count() == 0 || safe_cells(board).next().is_none() {
                break survey;
            }
        };
        for (index, traits) in run[..run.len() - 1].iter().flatten().enumerate() {
            let later = match &run[index + 1..] {
                [next, .., last] => vec![(1.0 - FAR_SHARE, next.clone()), (FAR_SHARE, last.clone())],
                only => vec![(1.0, only[0].clone())],
            };
            self.examples.extend((!traits.is_stuck()).then(|| example(traits, later)));
        }
        Some(survey)
    }
}

/// A copy, which has no spare capacity.
fn kept(traits: &Traits) -> Rc<Traits> {
    Rc::new(traits.clone())
}

/// A position that leads to each of the `later` ones with its share. One with no traits is won.
fn example(traits: &Rc<Traits>, later: impl IntoIterator<Item = (f32, Option<Rc<Traits>>)>) -> Example {
    let mut example = Example { traits: traits.clone(), sure: 0.0, later: Vec::new() };
    for (share, traits) in later {
        match traits {
            Some(traits) => example.later.push((share, traits)),
            None => example.sure += share,
        }
    }
    example
}
