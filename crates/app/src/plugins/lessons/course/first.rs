//! From the first click to a win.

use crate::plugins::lessons::script::{Claim::*, Lesson, Part, Task::*, at, recap, step};
use minesweeper_solver::Grade;

pub const LESSON: Lesson = &[Part {
    board: ". . . . . . . . .
                . . . . . . . . .
                . * . . . . . * .
                . . . . . . . . .
                . . . . . . * . .
                . * . . . . . . .
                . . . . . * . * .
                . . . . . . . . .
                . . . . . . . . .",
    steps: &[
        step(Start(at(4, 4)), |say| say.get_first_start(), &[]),
        step(Read, |say| say.get_first_empty(), &[]),
        step(
            Read,
            |say| say.get_first_number(),
            &[Circled(at(2, 3)), Holds(1, &[at(1, 2), at(1, 3), at(1, 4)])],
        ),
        step(Flag, |say| say.get_first_flag(), &[Circled(at(2, 1)), Mines(&[at(1, 2)])]),
        step(Open, |say| say.get_first_open(), &[Circled(at(1, 1)), Known(&[at(1, 2)]), Safe(&[at(0, 2)])]),
        step(
            Chord,
            |say| say.get_first_chord(),
            &[Circled(at(2, 3)), Known(&[at(1, 2)]), Safe(&[at(1, 3), at(1, 4)])],
        ),
        step(Win, |say| say.get_first_win(), &[Easiest(Grade::Easy)]),
        recap(|say| say.get_first_end()),
    ],
}];
