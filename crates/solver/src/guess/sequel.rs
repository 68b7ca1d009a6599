//! What may come of opening a cell, and what that is worth.

use super::model::Model;
use super::survey::Survey;
use super::traits::Traits;
use crate::board::Board;
use crate::budget::{Budget, OverBudget};
use crate::count::Failure;
use crate::grid::Cell;

/// A cell's highest numbers are not tried once they have less than this chance between them.
const NEGLIGIBLE: f64 = 0.003;

/// A number that a cell may show.
pub struct Sequel {
    pub number: u8,
    /// The chance that the cell is safe and shows it.
    pub chance: f64,
    /// Those of the position that follows, or `None` if it is as good as won.
    pub traits: Option<Traits>,
}

/// The numbers that `cell` may show, whose chances add up to that of its being safe.
pub fn sequels(
    board: &mut Board,
    survey: &Survey,
    cell: Cell,
    budget: &mut Budget,
) -> Result<Vec<Sequel>, OverBudget> {
    let safety = 1.0 - f64::from(survey.risk[cell]);
    let fewest = board.known_mines_around(cell);
    let mut sequels = Vec::new();
    let mut seen = 0.0;
    for number in fewest..=fewest + board.unknown_sides(cell).count_ones() as u8 {
        budget.spend(1)?;
        let sequel = board.suppose(|board| {
            let after = Survey::after(board, cell, number, budget)?;
            Ok(Sequel {
                number,
                chance: after.layouts.over(survey.layouts),
                traits: Traits::of(board, &after),
            })
        });
        match sequel {
            Ok(sequel) => {
                seen += sequel.chance;
                sequels.push(sequel);
            }
            Err(Failure::Impossible(_)) => {}
            Err(Failure::TooHard) => return Err(OverBudget),
        }
        if seen > safety * (1.0 - NEGLIGIBLE) {
            sequels.iter_mut().for_each(|sequel| sequel.chance *= safety / seen);
            break;
        }
    }
    Ok(sequels)
}

/// What a move with these `sequels` is worth.
pub fn worth(model: &Model, survey: &Survey, sequels: &[Sequel]) -> f64 {
    sequels.iter().map(|sequel| sequel.worth(model, survey)).sum()
}

impl Sequel {
    /// The chance of seeing it and then winning, divided by the chance of losing to no 50/50 `before` it.
    /// On a large board each of the two is too small for a float.
    pub fn worth(&self, model: &Model, before: &Survey) -> f64 {
        let log_chance = self.traits.as_ref().map_or(0.0, |traits| model.log_chance(traits).min(0.0));
        self.chance * f64::from(log_chance - before.twins.log_survival).exp()
    }
}
