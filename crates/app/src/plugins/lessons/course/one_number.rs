//! The two rules that take one number each.

use crate::plugins::lessons::script::{Claim::*, Lesson, Part, Task::*, at, recap, step};
use minesweeper_solver::{Grade, Pattern};

pub const LESSON: Lesson = &[
    Part {
        board: "- - - - - 1 * . .
                - - 1 2 2 2 . . .
                - - 1 * * . . . .
                - - 1 2 2 1 1 . .
                - - - - - - 1 * .
                - - - - - - 1 . .
                - 1 1 2 2 2 1 . *
                1 2 * . * * . . .
                . * . . . . . . *",
        steps: &[
            step(
                Read,
                |say| say.get_full(),
                &[Circled(at(3, 1)), Mines(&[at(3, 2), at(4, 2)]), Shape(Pattern::Full)],
            ),
            step(
                Open,
                |say| say.get_satisfied(),
                &[
                    Circled(at(4, 1)),
                    Known(&[at(3, 2), at(4, 2)]),
                    Safe(&[at(5, 2)]),
                    Shape(Pattern::Satisfied),
                ],
            ),
            recap(|say| say.get_flags_optional()),
        ],
    },
    Part {
        board: "- - - - - - 1 . .
                - - - - - - 1 * .
                1 2 2 1 - - 1 . .
                . * * 1 - 1 1 . .
                . . . 1 - 1 * . .
                . . . 1 1 2 . * .
                * . . . * . . . .
                . . . . . . . . .
                . * . . . * * . .",
        steps: &[
            step(
                Find,
                |say| say.get_find_basic(),
                &[Known(&[at(1, 3), at(2, 3), at(6, 4)]), Easiest(Grade::Easy)],
            ),
            recap(|say| say.get_corners_first()),
        ],
    },
    Part {
        board: "- - - 1 . . . * .
                - - - 2 * . . . .
                - 1 1 3 * . * * .
                - 1 * 2 1 3 . . .
                - 1 1 1 - 1 * . .
                - - - - - 1 . . .
                1 1 1 2 2 1 . . .
                * . . * * . . . .
                . . . . . . . . .",
        steps: &[
            step(Find, |say| say.get_find_another(), &[Known(&[at(2, 3)]), Easiest(Grade::Easy)]),
            recap(|say| say.get_one_number_end()),
        ],
    },
];
