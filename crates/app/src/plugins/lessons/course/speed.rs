//! Chording, the flags that pay, playing without them, and 3BV.

use crate::plugins::lessons::script::{Claim::*, Lesson, Part, Task::*, at, recap, step};

pub const LESSON: Lesson = &[
    Part {
        board: "* . 1 - - 1 . . *
                . * 1 - - 1 * 2 1
                * . 3 1 - 1 1 1 -
                . * * 2 - - - - -
                . . * 3 - 1 1 1 -
                . . * 2 - 1 * 2 1
                . . . 1 1 2 . * .
                . . . . . * . * .
                . . * . . . . . .",
        steps: &[
            step(
                Read,
                |say| say.get_speed_look(),
                &[Circled(at(3, 6)), Known(&[at(2, 5)]), Safe(&[at(2, 6), at(2, 7), at(3, 7), at(4, 7)])],
            ),
            step(Flag, |say| say.get_speed_flag(), &[Circled(at(3, 6)), Mines(&[at(2, 5)])]),
            step(
                Chord,
                |say| say.get_speed_chord(),
                &[Circled(at(3, 6)), Known(&[at(2, 5)]), Safe(&[at(2, 6), at(2, 7), at(3, 7), at(4, 7)])],
            ),
            recap(|say| say.get_speed_one_and_a_half()),
        ],
    },
    Part {
        board: ". . . . * * 1 - -
                . * 1 1 2 2 1 - -
                . 2 1 - - - - - -
                * 1 - - - 1 1 1 -
                . 2 1 1 1 2 * 1 -
                . . * . . * . 1 -
                . . . * . . . 1 1
                . . * . . * . * .
                * . . . . * . . *",
        steps: &[
            step(
                Open,
                |say| say.get_speed_no_flag(),
                &[Circled(at(4, 1)), Known(&[at(4, 0), at(5, 0)]), Safe(&[at(3, 0)])],
            ),
            recap(|say| say.get_speed_rule()),
            step(Read, |say| say.get_speed_without_flags(), &[]),
            step(Read, |say| say.get_speed_bbbv(), &[]),
        ],
    },
];
