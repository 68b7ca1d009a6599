//! Two numbers that need the same mine.

use crate::plugins::lessons::script::{Claim::*, Lesson, Part, Task::*, at, find, recap, step};
use minesweeper_solver::{Grade, Pattern};

pub const LESSON: Lesson = &[
    Part {
        board: ". * . . . . * . .
                . . . . * . . . .
                . * . . . . . . .
                * . . * . * * . *
                1 1 1 1 2 2 2 2 1
                - - - - - - - - -
                - - - - - - - - -
                - - - - - - - - -
                - - - - - - - - -",
        steps: &[
            step(
                Read,
                |say| say.get_one_one_look(),
                &[Boxed(at(0, 4)), Holds(1, &[at(0, 3), at(1, 3)]), Easiest(Grade::Medium)],
            ),
            step(
                Open,
                |say| say.get_one_one_open(),
                &[
                    Boxed(at(0, 4)),
                    Circled(at(1, 4)),
                    Holds(1, &[at(0, 3), at(1, 3)]),
                    Safe(&[at(2, 3)]),
                    Shape(Pattern::OneOne),
                ],
            ),
            recap(|say| say.get_one_one_recap()),
        ],
    },
    Part {
        board: ". . . . . . . . *
                * . . . . . . . .
                . . . . . * . . .
                * . . . * . . * *
                . . . . * . . . .
                . * . . . . . . .
                1 1 . . . . * . .
                - 1 . . * . . . *
                - 1 * . . . . . .",
        steps: &[
            step(
                Open,
                |say| say.get_one_one_corner(),
                &[
                    Boxed(at(0, 6)),
                    Circled(at(1, 6)),
                    Holds(1, &[at(0, 5), at(1, 5)]),
                    Safe(&[at(2, 5), at(2, 6), at(2, 7)]),
                    Shape(Pattern::OneOneCorner),
                ],
            ),
            recap(|say| say.get_one_one_corner_recap()),
        ],
    },
    Part {
        board: ". . . . * . . * .
                . . . * * . . . .
                . . . . . . . . .
                * . * . 1 * . . *
                1 2 1 1 1 1 1 1 1
                - - - - - - - - -
                - - - - - - - - -
                - - - - - - - - -
                - - - - - - - - -",
        steps: &[
            step(
                Open,
                |say| say.get_hole(),
                &[
                    Boxed(at(4, 4)),
                    Circled(at(4, 3)),
                    Holds(1, &[at(3, 3), at(5, 3)]),
                    Safe(&[at(3, 2), at(4, 2), at(5, 2)]),
                    Shape(Pattern::Hole),
                ],
            ),
            recap(|say| say.get_hole_recap()),
        ],
    },
    Part {
        board: ". . . * . . . * .
                * . . . . . . . *
                . . . . . . . . .
                . . . * . * * . *
                * . . * 3 2 2 2 1
                . . . . 1 - - - -
                . . . . 1 - - - -
                . . . * 1 - - - -
                . . * . 1 - - - -",
        steps: &find(
            |say| say.get_find(),
            &[
                Circled(at(4, 8)),
                Circled(at(4, 7)),
                Safe(&[at(3, 6)]),
                Shape(Pattern::OneOne),
                Easiest(Grade::Medium),
            ],
        ),
    },
    Part {
        board: "- - - - - 1 * . *
                1 1 - - 1 2 . . .
                F 3 3 2 2 F . . .
                2 F F F 3 2 . . .
                1 3 * . . * . . .
                - 1 . . . . . . .
                1 1 . . . * . * .
                . * . . . . . . .
                * . . . . . . . .",
        steps: &find(
            |say| say.get_find_another(),
            &[
                Circled(at(0, 6)),
                Circled(at(1, 6)),
                Safe(&[at(2, 5), at(2, 6), at(2, 7)]),
                Shape(Pattern::OneOneCorner),
                Easiest(Grade::Medium),
            ],
        ),
    },
];
