//! The one thing to say about a position: its next move, or what makes it impossible.

use crate::host::Progress;
use minesweeper_core::{Pos, Position, Seen};
use minesweeper_solver::{Analysis, HintAction, Impossible, analyze, hint};

/// The search for a mine count that fits looks at no more cells than this in all.
const MOST_CELLS_SEARCHED: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    /// No cell is open.
    Blank,
    /// Only mines are covered.
    Finished,
    Safe(Pos),
    WrongFlag(Pos),
    Guess {
        at: Pos,
        risk: f64,
    },
    /// A number is larger than its `room` of covered neighbours.
    Crowded {
        at: Pos,
        number: u8,
        room: u8,
    },
    /// A number cannot be right if the others are.
    Contradiction {
        at: Pos,
        number: u8,
    },
    /// The mine count does not fit, and perhaps the `nearest` that would.
    MineCount {
        nearest: Option<u32>,
    },
}

impl Finding {
    /// Whether the position is possible and unsolved.
    pub fn has_move(self) -> bool {
        matches!(self, Self::Blank | Self::Safe(_) | Self::WrongFlag(_) | Self::Guess { .. })
    }
}

/// The finding, with the analysis unless the position is impossible, or `None` if cancelled.
/// Of several numbers that contradict each other, the first of the `suspects` among them is blamed.
pub fn examine(
    position: &Position,
    suspects: &[Pos],
    progress: &Progress,
) -> Option<(Finding, Option<Analysis>)> {
    if let Some(crowded) = position.size().positions().find_map(|at| crowded(position, at)) {
        return Some((crowded, None));
    }
    let analysis = match analyze(position) {
        Ok(analysis) => analysis,
        Err(Impossible::Clue(found)) => return Some((blame(position, suspects, found)?, None)),
        Err(Impossible::MineCount) => {
            return Some((Finding::MineCount { nearest: nearest_count(position, progress) }, None));
        }
    };
    let is_blank = position.size().positions().all(|pos| number(position, pos).is_none());
    let finding = match hint(position, &analysis, progress.reporter()).ok()? {
        None => Finding::Finished,
        Some(_) if is_blank => Finding::Blank,
        Some(hint) => match hint.action {
            HintAction::Open(_) => Finding::Safe(hint.cell),
            HintAction::Unflag(_) => Finding::WrongFlag(hint.cell),
            HintAction::Guess(guess) => Finding::Guess { at: hint.cell, risk: guess.risk },
        },
    };
    Some((finding, Some(analysis)))
}

pub fn with_cell(position: &Position, at: Pos, seen: Seen) -> Position {
    Position::new(position.size(), position.mines(), |pos| if pos == at { seen } else { position.cell(pos) })
}

fn number(position: &Position, at: Pos) -> Option<u8> {
    match position.cell(at) {
        Seen::Open(number) => Some(number),
        Seen::Covered | Seen::Flagged => None,
    }
}

fn crowded(position: &Position, at: Pos) -> Option<Finding> {
    let shown = number(position, at)?;
    let room = position.size().neighbours(at).filter(|&near| number(position, near).is_none()).count() as u8;
    (shown > room).then_some(Finding::Crowded { at, number: shown, room })
}

/// The solver names the number at which its reasoning broke, which may be far from the one that was mistyped.
fn blame(position: &Position, suspects: &[Pos], found: Pos) -> Option<Finding> {
    let is_to_blame = |&at: &Pos| {
        number(position, at).is_some()
            && !matches!(analyze(&with_cell(position, at, Seen::Covered)), Err(Impossible::Clue(_)))
    };
    let at = suspects.iter().copied().find(is_to_blame).unwrap_or(found);
    Some(Finding::Contradiction { at, number: number(position, at)? })
}

fn nearest_count(position: &Position, progress: &Progress) -> Option<u32> {
    let size = position.size();
    let covered = size.positions().filter(|&pos| number(position, pos).is_none()).count() as u32;
    let start = position.mines().min(covered);
    let outwards = (0..=covered).flat_map(|step| [start.checked_sub(step), Some(start + step)]).flatten();
    outwards
        .filter(|&mines| mines <= covered)
        .take(MOST_CELLS_SEARCHED / size.cells())
        .take_while(|_| !progress.is_cancelled())
        .map(|mines| (mines, analyze(&Position::new(size, mines, |pos| position.cell(pos)))))
        .find_map(|(mines, analysis)| Some(analysis.ok()?.is_exact().then_some(mines)))?
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(text: &str, suspects: &[Pos], expected: Finding) {
        let (finding, analysis) = examine(&text.parse().unwrap(), suspects, &Progress::default()).unwrap();
        assert_eq!(finding, expected);
        assert!(analysis.is_none_or(|analysis| analysis.is_exact()));
    }

    #[test]
    fn a_possible_position_gets_its_next_move() {
        check("3x1/1\n...", &[], Finding::Blank);
        check("2x1/1\n1.", &[], Finding::Finished);
        check("3x1/1\n1..", &[], Finding::Safe(Pos::new(2, 0)));
        check("3x1/1\n0F.", &[], Finding::WrongFlag(Pos::new(1, 0)));
        check("2x2/1\n..\n11", &[], Finding::Guess { at: Pos::new(0, 0), risk: 0.5 });
    }

    #[test]
    fn a_number_that_is_wrong_by_itself_is_blamed_before_any_suspect() {
        let crowded = Finding::Crowded { at: Pos::new(2, 0), number: 3, room: 2 };
        check("4x1/2\n1.3.", &[Pos::new(0, 0)], crowded);
    }

    #[test]
    fn of_numbers_that_disagree_the_one_just_typed_is_blamed() {
        let (zero, one, bystander) = (Pos::new(0, 0), Pos::new(2, 0), Pos::new(5, 0));
        check("6x1/2\n0.2..1", &[bystander, zero], Finding::Contradiction { at: zero, number: 0 });
        check("6x1/2\n0.2..1", &[one, zero], Finding::Contradiction { at: one, number: 2 });
    }

    #[test]
    fn a_wrong_mine_count_comes_with_the_nearest_that_fits() {
        check("4x1/0\n.2..", &[], Finding::MineCount { nearest: Some(2) });
        check("4x1/4000000000\n.1..", &[], Finding::MineCount { nearest: Some(2) });
    }
}
