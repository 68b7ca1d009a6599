//! A position cannot hold an open cell without its number, as these diagrams do, so they are tested here.

use crate::Pattern;
use crate::board::{Board, Fact};
use crate::explain::notes::{Agenda, Notes};
use crate::explain::{Grade, hard, shortest, tell};
use crate::grid::Cell;
use minesweeper_core::{Pos, Size};

/// `s` is proved safe, `m` is proved a mine, `.` stays unknown, `F` is a known mine and `-` is open.
const DIAGRAMS: [(Pattern, Grade, &str); 14] = [
    (Pattern::Full, Grade::Easy, "m-- -1- ---"),
    (Pattern::Satisfied, Grade::Easy, "Fss -1- ---"),
    (Pattern::OneOne, Grade::Medium, "-..s -11- ----"),
    (Pattern::OneOneCorner, Grade::Medium, "-..s -11s ---s"),
    (Pattern::OneTwo, Grade::Medium, "s..m -12- ----"),
    (Pattern::OneTwoAtWall, Grade::Medium, "-..m -12- ----"),
    (Pattern::OneFour, Grade::Medium, "s..m -14m ---m"),
    (Pattern::Hole, Grade::Medium, "sss .1. -1- ---"),
    (Pattern::ReducedOneTwo, Grade::Medium, "s..m -23- -F--"),
    (Pattern::OneTwoOne, Grade::Medium, "smsms -121- -----"),
    (Pattern::OneTwoTwoOne, Grade::Medium, "ssmmss -1221- ------"),
    (Pattern::OneThreeOne, Grade::Hard, "s..m -13. --1. ---s"),
    (Pattern::TwoTwoTwo, Grade::Hard, "m..s -22. --2. ---m"),
    (Pattern::OneTwoOneCorner, Grade::Hard, "-..s -12. --1. ----"),
];

/// The board, and the cells that it proves, turned by the three bits of `orientation`.
/// If `on_needs`, each open cell beside a number is a known mine instead, and the numbers rise to match.
fn draw(diagram: &str, orientation: u8, on_needs: bool) -> (Board, Vec<(Cell, Fact)>) {
    let mut marks = Vec::new();
    for (y, row) in (0..).zip(diagram.split(' ')) {
        for (x, mark) in (0..).zip(row.chars()) {
            let (x, y) =
                (if orientation & 1 == 0 { x } else { 5 - x }, if orientation & 2 == 0 { y } else { 5 - y });
            marks.push((if orientation & 4 == 0 { Pos::new(x, y) } else { Pos::new(y, x) }, mark));
        }
    }
    let mut board = Board::covered(Size::new(20, 20), 100);
    let grid = board.grid;
    let mut proved = Vec::new();
    for &(pos, mark) in &marks {
        let cell = grid.cell(pos);
        match mark {
            '.' => {}
            's' => proved.push((cell, Fact::Safe)),
            'm' => proved.push((cell, Fact::Mine)),
            'F' => board.settle(cell, Fact::Mine),
            '-' => board.settle(cell, if on_needs { Fact::Mine } else { Fact::Safe }),
            digit => {
                let added =
                    marks.iter().filter(|(near, mark)| on_needs && *mark == '-' && near.is_near(pos)).count();
                board.settle(cell, Fact::Safe);
                board.reveal(cell, digit as u8 - b'0' + added as u8);
            }
        }
    }
    (board, proved)
}

#[test]
fn every_pattern_is_named_in_all_eight_orientations_on_values_and_on_needs() {
    for (pattern, grade, diagram) in DIAGRAMS {
        for (orientation, on_needs) in (0..16).map(|case| (case % 8, case >= 8)) {
            let (board, proved) = draw(diagram, orientation, on_needs);
            let mut agenda = Agenda::new(board.live_clues());
            let mut notes = Notes::new(board);
            let start = notes.mark();
            notes.follow(&mut agenda, grade);
            if grade == Grade::Hard {
                assert!(notes.settled_since(start).is_empty(), "{diagram}");
                hard::by_three_numbers(&notes.board, &proved).into_iter().for_each(|rule| notes.apply(rule));
            }
            assert_eq!(notes.settled_since(start).len(), proved.len(), "{diagram}");
            assert!(proved.iter().all(|&(cell, fact)| notes.board.fact(cell) == fact), "{diagram}");

            let goals: Vec<Cell> = proved.iter().map(|&(cell, _)| cell).collect();
            let (goal, rules) = shortest::proof(&notes, &goals, grade).unwrap();
            notes.take_back(start);
            let told = tell::explanation(&mut notes, goal, &rules);
            let expected =
                if on_needs && pattern == Pattern::OneTwo { Pattern::ReducedOneTwo } else { pattern };
            assert_eq!(
                (told.pattern, told.grade, told.steps.len()),
                (Some(expected), grade, 1),
                "{diagram} {orientation}"
            );
            assert_eq!(told.steps[0].pattern_numbers.len(), diagram.matches(char::is_numeric).count());
        }
    }
}
