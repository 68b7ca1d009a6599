//! Two numbers of which one needs more than they can share.

use crate::plugins::lessons::script::{Claim::*, Lesson, Part, Task::*, at, find, recap, step};
use minesweeper_solver::{Grade, Pattern};

pub const LESSON: Lesson = &[
    Part {
        board: ". . . * . . * . .
                . . . . . . . . .
                . . . . * . . * .
                * . . * . * * . *
                1 1 1 1 2 2 2 2 1
                - - - - - - - - -
                - - - - - - - - -
                - - - - - - - - -
                - - - - - - - - -",
        steps: &[
            step(
                Read,
                |say| say.get_one_two_look(),
                &[
                    Boxed(at(3, 4)),
                    Circled(at(4, 4)),
                    Holds(1, &[at(3, 3), at(4, 3)]),
                    Mines(&[at(5, 3)]),
                    Easiest(Grade::Medium),
                ],
            ),
            step(
                Open,
                |say| say.get_one_two_open(),
                &[
                    Boxed(at(3, 4)),
                    Circled(at(4, 4)),
                    Holds(1, &[at(3, 3), at(4, 3)]),
                    Mines(&[at(5, 3)]),
                    Safe(&[at(2, 3)]),
                    Shape(Pattern::OneTwo),
                ],
            ),
            recap(|say| say.get_one_two_recap()),
        ],
    },
    Part {
        board: ". . * . . . . * .
                . . . * . . . . .
                * . . . . . . . .
                * . * * . * * . *
                1 2 2 2 2 2 2 2 1
                - - - - - - - - -
                - - - - - - - - -
                - - - - - - - - -
                - - - - - - - - -",
        steps: &[step(
            Read,
            |say| say.get_one_two_at_wall(),
            &[
                Boxed(at(0, 4)),
                Circled(at(1, 4)),
                Holds(1, &[at(0, 3), at(1, 3)]),
                Mines(&[at(2, 3)]),
                Shape(Pattern::OneTwoAtWall),
            ],
        )],
    },
    Part {
        board: ". . . . . . . . .
                . * . . . . . . .
                . * . . * . . . .
                . * . . * . * * .
                1 1 1 1 1 4 * . .
                - - - - - 2 * . *
                - - - - - 1 . . *
                - - - - - 1 . . .
                - - - - - 1 * . .",
        steps: &[
            step(
                Open,
                |say| say.get_one_four(),
                &[
                    Boxed(at(4, 4)),
                    Circled(at(5, 4)),
                    Holds(1, &[at(4, 3), at(5, 3)]),
                    Mines(&[at(6, 3), at(6, 4), at(6, 5)]),
                    Safe(&[at(3, 3)]),
                    Shape(Pattern::OneFour),
                ],
            ),
            recap(|say| say.get_one_four_recap()),
        ],
    },
    Part {
        board: "- - 1 F * . . * .
                - - 2 3 . . . * .
                - - 1 F . . * . .
                - - 1 2 . . . . .
                - - - 1 * . . . .
                - - - 2 . . . . .
                - - - 2 * . . . .
                - - - 2 * . . . .
                - - - 1 . . . * .",
        steps: &find(
            |say| say.get_find(),
            &[
                Circled(at(3, 4)),
                Circled(at(3, 5)),
                Safe(&[at(4, 3)]),
                Shape(Pattern::OneTwo),
                Easiest(Grade::Medium),
            ],
        ),
    },
    Part {
        board: "- 1 F F . . . . .
                1 2 3 F . . . . *
                F 1 2 3 * . . . .
                1 1 1 F 3 * . . .
                - - 1 1 2 . . . .
                - - - - 1 . . . .
                - - - - 1 * . . .
                1 1 2 2 4 . . . .
                . * . * * * . . .",
        steps: &find(
            |say| say.get_find_another(),
            &[
                Circled(at(4, 6)),
                Circled(at(4, 7)),
                Safe(&[at(5, 5)]),
                Shape(Pattern::OneFour),
                Easiest(Grade::Medium),
            ],
        ),
    },
];
