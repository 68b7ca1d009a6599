//! Two 1-2s in a row.

use crate::plugins::lessons::script::{Claim::*, Lesson, Part, Task::*, at, find, recap, step};
use minesweeper_solver::{Grade, Pattern};

pub const LESSON: Lesson = &[
    Part {
        board: ". . . . . * . . *
                . . . . . . . . .
                . . . . * . * . .
                * . . * . * . . *
                1 1 1 1 2 1 1 1 1
                - - - - - - - - -
                - - - - - - - - -
                - - - - - - - - -
                - - - - - - - - -",
        steps: &[
            step(
                Read,
                |say| say.get_one_two_one_look(),
                &[
                    Circled(at(3, 4)),
                    Circled(at(4, 4)),
                    Circled(at(5, 4)),
                    Mines(&[at(3, 3), at(5, 3)]),
                    Easiest(Grade::Medium),
                ],
            ),
            step(
                Open,
                |say| say.get_one_two_one_open(),
                &[
                    Circled(at(3, 4)),
                    Circled(at(4, 4)),
                    Circled(at(5, 4)),
                    Mines(&[at(3, 3), at(5, 3)]),
                    Safe(&[at(2, 3), at(4, 3), at(6, 3)]),
                    Shape(Pattern::OneTwoOne),
                ],
            ),
            recap(|say| say.get_one_two_one_recap()),
        ],
    },
    Part {
        board: ". . . * . . . . .
                * . . . . . . . .
                * . . . . . . * .
                . * . . * * . . *
                1 1 1 1 2 2 1 1 1
                - - - - - - - - -
                - - - - - - - - -
                - - - - - - - - -
                - - - - - - - - -",
        steps: &[
            step(
                Open,
                |say| say.get_one_two_two_one(),
                &[
                    Circled(at(3, 4)),
                    Circled(at(4, 4)),
                    Circled(at(5, 4)),
                    Circled(at(6, 4)),
                    Mines(&[at(4, 3), at(5, 3)]),
                    Safe(&[at(2, 3), at(3, 3), at(6, 3), at(7, 3)]),
                    Shape(Pattern::OneTwoTwoOne),
                ],
            ),
            recap(|say| say.get_one_two_two_one_recap()),
        ],
    },
    Part {
        board: "- 1 2 . . . . . .
                - 2 F * . . . . .
                - 2 F 4 * * . . *
                - 1 1 3 . . . . .
                - - - 1 * . . . .
                - - - 2 . . . . .
                - - - 1 * . . * .
                - - - 2 . * . . .
                - - - 1 * . . * *",
        steps: &find(
            |say| say.get_find(),
            &[
                Circled(at(3, 4)),
                Circled(at(3, 5)),
                Circled(at(3, 6)),
                Safe(&[at(4, 3), at(4, 5), at(4, 7)]),
                Shape(Pattern::OneTwoOne),
                Easiest(Grade::Medium),
            ],
        ),
    },
    Part {
        board: ". . . . . . F 2 -
                . . . . . * F 2 -
                . . . . * . 2 1 -
                . . . . . . 1 - -
                . . . . * * 2 - -
                . . . . . * 2 - -
                . * . . . . 1 - -
                . . . . . . 1 - -
                . * . . . * 1 - -",
        steps: &find(
            |say| say.get_find_another(),
            &[
                Circled(at(6, 3)),
                Circled(at(6, 4)),
                Circled(at(6, 5)),
                Circled(at(6, 6)),
                Safe(&[at(5, 2), at(5, 3), at(5, 6), at(5, 7)]),
                Shape(Pattern::OneTwoTwoOne),
                Easiest(Grade::Medium),
            ],
        ),
    },
];
