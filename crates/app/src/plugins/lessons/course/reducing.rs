//! Patterns that show only once the known mines are taken away.

use crate::plugins::lessons::script::{Claim::*, Lesson, Part, Task::*, at, recap, step};
use minesweeper_solver::{Grade, Pattern};

pub const LESSON: Lesson = &[
    Part {
        board: ". . . * . . * . .
                . . . . . . . . .
                . . . . * . . * .
                * . . * . * * . *
                1 1 2 2 3 2 2 2 1
                - - 1 F 1 - - - -
                - - 1 1 1 - - - -
                - - - - - - - - -
                - - - - - - - - -",
        steps: &[
            step(
                Read,
                |say| say.get_reducing_look(),
                &[Boxed(at(3, 4)), Circled(at(4, 4)), Known(&[at(3, 5)]), Easiest(Grade::Medium)],
            ),
            step(
                Open,
                |say| say.get_reducing_open(),
                &[
                    Boxed(at(3, 4)),
                    Circled(at(4, 4)),
                    Known(&[at(3, 5)]),
                    Holds(1, &[at(3, 3), at(4, 3)]),
                    Mines(&[at(5, 3)]),
                    Safe(&[at(2, 3)]),
                    Shape(Pattern::ReducedOneTwo),
                ],
            ),
            recap(|say| say.get_reducing_recap()),
        ],
    },
    Part {
        board: "- - 2 F . . . . .
                - - 2 F * . . . .
                - - 1 3 . . . * .
                - - 1 2 * . . * .
                - - 1 F . . . . .
                - - 2 3 . . . * .
                - 1 3 F * . . . .
                - 2 F F . . . . .
                - 2 F . . . . . .",
        steps: &[
            step(
                Find,
                |say| say.get_find_reduced(),
                &[
                    Circled(at(3, 3)),
                    Circled(at(3, 2)),
                    Safe(&[at(4, 4)]),
                    Shape(Pattern::ReducedOneTwo),
                    Easiest(Grade::Medium),
                ],
            ),
            recap(|say| say.get_found_reduced()),
        ],
    },
    Part {
        board: "- 1 1 2 F 1 1 . .
                - 1 F 2 1 2 2 * .
                - 1 1 1 - 1 F . .
                - - - - 1 2 3 * .
                - - - - 1 F 3 . .
                - - - - 1 1 2 * .
                - - - - - - 2 . .
                - - - - - 1 3 * *
                - - - - - 1 F * .",
        steps: &[
            step(
                Find,
                |say| say.get_find_another(),
                &[
                    Circled(at(6, 3)),
                    Circled(at(6, 4)),
                    Circled(at(6, 5)),
                    Safe(&[at(7, 2), at(7, 4), at(7, 6)]),
                    Shape(Pattern::OneTwoOne),
                    Easiest(Grade::Medium),
                ],
            ),
            recap(|say| say.get_found_reduced()),
        ],
    },
];
