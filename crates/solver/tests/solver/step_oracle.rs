//! Easy and medium steps by the letter of their definitions, with nothing from the solver.

use minesweeper_core::{Pos, Position, Seen};
use minesweeper_solver::Grade;

/// Covered cells, each with whether it is a mine.
pub type Known = Vec<(Pos, bool)>;

/// A number or the mine count: the mines that it still needs, and the unknown cells that must hold them.
pub struct Need {
    pub mines: i32,
    pub cells: Vec<Pos>,
}

pub struct SimpleStep {
    /// The mine count alone uses none.
    pub numbers: Vec<Pos>,
    /// Whether it uses two numbers that share no cell, and so is only two easy steps at once.
    pub is_disjoint: bool,
    pub proves: Known,
}

pub fn is_unknown(position: &Position, known: &Known, pos: Pos) -> bool {
    !matches!(position.cell(pos), Seen::Open(_)) && known.iter().all(|&(cell, _)| cell != pos)
}

/// What the number at `pos` needs, if it has an unknown neighbour.
pub fn need_at(position: &Position, known: &Known, pos: Pos) -> Option<Need> {
    let Seen::Open(value) = position.cell(pos) else { return None };
    Some(need(position, known, value.into(), position.size().neighbours(pos)))
        .filter(|need| !need.cells.is_empty())
}

fn need(position: &Position, known: &Known, mines: u32, cells: impl Iterator<Item = Pos>) -> Need {
    let (cells, others): (Vec<Pos>, Vec<Pos>) = cells.partition(|&pos| is_unknown(position, known, pos));
    Need {
        mines: mines as i32 - others.iter().filter(|&&pos| known.contains(&(pos, true))).count() as i32,
        cells,
    }
}

/// Every easy step that proves something, and every medium one if `grade` allows.
pub fn steps(position: &Position, known: &Known, grade: Grade) -> Vec<SimpleStep> {
    let cells = || position.size().positions();
    let numbers = Vec::from_iter(cells().filter_map(|pos| Some((pos, need_at(position, known, pos)?))));
    let count = need(position, known, position.mines(), cells());
    // Weighed against nothing, the rule for two numbers becomes the two rules for one.
    let nothing = Need { mines: 0, cells: Vec::new() };
    let mut steps = Vec::new();
    for (pos, one) in numbers.iter().map(|(pos, need)| (Some(*pos), need)).chain([(None, &count)]) {
        steps.extend(weigh(pos.as_slice(), one, &nothing).or_else(|| weigh(pos.as_slice(), &nothing, one)));
    }
    for (a, fewer) in numbers.iter().filter(|_| grade > Grade::Easy) {
        steps.extend(numbers.iter().filter_map(|(b, more)| weigh(&[*a, *b], fewer, more)));
    }
    steps
}

/// If the cells that only `more` has must all be mines to make up the difference, those that only `fewer` has are safe.
fn weigh(numbers: &[Pos], fewer: &Need, more: &Need) -> Option<SimpleStep> {
    let own = |ours: &Need, theirs: &Need, is_mine| -> Known {
        ours.cells.iter().filter(|cell| !theirs.cells.contains(cell)).map(|&cell| (cell, is_mine)).collect()
    };
    let mines =
        Some(own(more, fewer, true)).filter(|mines| more.mines - fewer.mines == mines.len() as i32)?;
    let is_disjoint = numbers.len() == 2 && mines.len() == more.cells.len();
    let proves = [mines, own(fewer, more, false)].concat();
    (!proves.is_empty()).then(|| SimpleStep { numbers: numbers.to_vec(), is_disjoint, proves })
}

/// The cells that repeating the `allowed` steps of at most `grade` proves safe.
pub fn proved_safe(
    position: &Position,
    mut known: Known,
    grade: Grade,
    allowed: impl Fn(&SimpleStep) -> bool,
) -> Vec<Pos> {
    while let Some(step) = steps(position, &known, grade).into_iter().find(&allowed) {
        known.extend(step.proves);
    }
    known.into_iter().filter(|&(_, is_mine)| !is_mine).map(|(pos, _)| pos).collect()
}
