//! Drills in which every safe cell is plain to see, and what counts is how few clicks open them.

use super::{Drill, random_board};
use minesweeper_core::{Action, Cell, Game, Pos};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::ops::RangeInclusive;

const MINES: RangeInclusive<u32> = 12..=18;
const TARGETS: RangeInclusive<usize> = 4..=9;
/// Every choice among the numbers is tried.
const MOST_NUMBERS: usize = 12;

/// Cells to open, and the way that takes fewest clicks with the numbers in view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClickDrill {
    drill: Drill,
    /// The cells to open. None of them opens another.
    pub targets: Vec<Pos>,
    /// The mines that the best way flags.
    pub flags: Vec<Pos>,
    /// The numbers that it then chords on. It clicks whatever target is left.
    pub chords: Vec<Pos>,
    /// Its flags, chords and clicks together.
    pub clicks: usize,
}

/// A number whose mines are all known, with the cells that a chord on it needs flagged, and opens.
struct Chord {
    number: Pos,
    mines: Vec<Pos>,
    opens: Vec<Pos>,
}

impl ClickDrill {
    /// Deals a 9 × 9 drill in which some flag saves a click, or none does, as `flags_pay` says.
    /// Within one release, the same seed gives the same drill.
    pub fn deal(flags_pay: bool, seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        loop {
            if let Some(drill) =
                Self::try_a_board(&mut random).filter(|drill| drill.chords.is_empty() != flags_pay)
            {
                return drill;
            }
        }
    }

    /// The board to play it on.
    pub fn game(&self) -> Game {
        self.drill.game()
    }

    fn try_a_board(random: &mut impl Rng) -> Option<Self> {
        let (layout, first) = random_board(MINES, random)?;
        let mut game = Game::new(layout.clone());
        game.play(Action::Open.at(first));

        let chords = chords(&game);
        let targets = in_reading_order(chords.iter().flat_map(|chord| &chord.opens));
        let floods = targets.iter().any(|&pos| layout.number(pos) == Some(0));
        if floods || !TARGETS.contains(&targets.len()) || chords.len() > MOST_NUMBERS {
            return None;
        }
        let drill = Drill::new(layout, |pos| matches!(game.cell(pos), Cell::Open(_)));
        let choices = (0..1_u32 << chords.len()).map(|choice| {
            let chosen = chords.iter().enumerate().filter(|(index, _)| choice >> index & 1 == 1);
            Vec::from_iter(chosen.map(|(_, chord)| chord))
        });
        let clicks = |chosen: &[&Chord]| {
            let is_left = |pos: &&Pos| chosen.iter().all(|chord| !chord.opens.contains(pos));
            flags_for(chosen).len() + chosen.len() + targets.iter().filter(is_left).count()
        };
        let best = choices.min_by_key(|chosen| (clicks(chosen), chosen.len()))?;
        Some(Self {
            drill,
            flags: flags_for(&best),
            chords: best.iter().map(|chord| chord.number).collect(),
            clicks: clicks(&best),
            targets,
        })
    }
}

fn flags_for(chords: &[&Chord]) -> Vec<Pos> {
    in_reading_order(chords.iter().flat_map(|chord| &chord.mines))
}

/// Each cell once.
fn in_reading_order<'a>(cells: impl Iterator<Item = &'a Pos>) -> Vec<Pos> {
    let mut cells = Vec::from_iter(cells.copied());
    cells.sort_by_key(|pos| (pos.y, pos.x));
    cells.dedup();
    cells
}

/// Only mines that one number shows count as known, so that seeing them takes no thought.
fn chords(game: &Game) -> Vec<Chord> {
    let size = game.size();
    let numbers = Vec::from_iter(size.positions().filter_map(|pos| {
        let Cell::Open(value) = game.cell(pos) else { return None };
        let covered = size.neighbours(pos).filter(|&near| game.cell(near) == Cell::Covered);
        Some((pos, usize::from(value), Vec::from_iter(covered)))
    }));
    let full = numbers.iter().filter(|(_, value, covered)| covered.len() == *value);
    let known = Vec::from_iter(full.flat_map(|(.., covered)| covered));
    let chords = numbers.iter().filter_map(|(number, value, covered)| {
        let (mines, opens): (Vec<Pos>, Vec<Pos>) = covered.iter().partition(|cell| known.contains(cell));
        (mines.len() == *value && !opens.is_empty()).then_some(Chord { number: *number, mines, opens })
    });
    chords.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analyze;

    #[test]
    fn the_best_way_opens_every_target_in_its_clicks_and_flags_only_when_that_pays() {
        for seed in 0..40 {
            let flags_pay = seed % 2 == 0;
            let drill = ClickDrill::deal(flags_pay, seed);
            let mut game = drill.game();
            let analysis = analyze(&game.position()).unwrap();
            assert!(drill.targets.iter().all(|cell| analysis.safe().contains(cell)));
            assert!(drill.flags.iter().all(|cell| analysis.mines().contains(cell)));

            let flags = drill.flags.iter().map(|&cell| Action::Flag.at(cell));
            for played in flags.chain(drill.chords.iter().map(|&cell| Action::Chord.at(cell))) {
                game.play(played);
            }
            let left = drill.targets.iter().filter(|&&cell| game.cell(cell) == Cell::Covered).count();
            assert_eq!(drill.flags.len() + drill.chords.len() + left, drill.clicks);
            assert_eq!(drill.clicks < drill.targets.len(), flags_pay, "seed {seed}");
        }
    }
}
