//! Three numbers around a corner.

use crate::plugins::lessons::script::{Claim::*, Lesson, Part, Task::*, at, find, recap, step};
use minesweeper_solver::{Grade, Pattern};

pub const LESSON: Lesson = &[
    Part {
        board: ". . * . . . . . .
                . . . . * * * . .
                * . . . * . . . .
                . . . . . . . . .
                . . . . . * . * .
                . * . . . . . . .
                * . . . . . . . .
                1 2 . . . . . . .
                - 1 * . . * * . *",
        steps: &[
            step(
                Read,
                |say| say.get_corner_look(),
                &[
                    Boxed(at(0, 7)),
                    Boxed(at(1, 8)),
                    Holds(1, &[at(0, 6), at(1, 6)]),
                    Holds(1, &[at(2, 7), at(2, 8)]),
                    Easiest(Grade::Hard),
                ],
            ),
            step(
                Open,
                |say| say.get_corner_open(),
                &[
                    Boxed(at(0, 7)),
                    Boxed(at(1, 8)),
                    Circled(at(1, 7)),
                    Holds(1, &[at(0, 6), at(1, 6)]),
                    Holds(1, &[at(2, 7), at(2, 8)]),
                    Safe(&[at(2, 6)]),
                    Shape(Pattern::OneTwoOneCorner),
                ],
            ),
            recap(|say| say.get_corner_recap()),
        ],
    },
    Part {
        board: ". * . . . . . * .
                . . . . . . . . .
                . . . . * . * . .
                * . . 2 1 3 . . .
                . . * 1 - 1 * . .
                . . . 2 1 2 . . *
                . . . . * . . . .
                . * . . . . . * .
                . . . * . . . . .",
        steps: &[
            step(
                Read,
                |say| say.get_one_three_one_look(),
                &[
                    Boxed(at(4, 3)),
                    Boxed(at(5, 4)),
                    Circled(at(5, 3)),
                    Holds(1, &[at(4, 2), at(5, 2)]),
                    Holds(1, &[at(6, 3), at(6, 4)]),
                    Mines(&[at(6, 2)]),
                    Easiest(Grade::Hard),
                ],
            ),
            step(
                Open,
                |say| say.get_one_three_one_open(),
                &[
                    Boxed(at(4, 3)),
                    Boxed(at(5, 4)),
                    Circled(at(5, 3)),
                    Holds(1, &[at(4, 2), at(5, 2)]),
                    Holds(1, &[at(6, 3), at(6, 4)]),
                    Mines(&[at(6, 2)]),
                    Safe(&[at(3, 2), at(6, 5)]),
                    Shape(Pattern::OneThreeOne),
                ],
            ),
            recap(|say| say.get_one_three_one_recap()),
        ],
    },
    Part {
        board: ". * . . . . . * .
                . . . . . . * . .
                . . . * . * . . .
                * . . 2 2 2 * . .
                . . * 1 - 2 . . .
                . . . 2 1 2 * . *
                . . . . * . . . .
                . * . . . . . * .
                . . . * . . . . .",
        steps: &[
            step(
                Read,
                |say| say.get_two_two_two_look(),
                &[
                    Boxed(at(4, 3)),
                    Boxed(at(5, 4)),
                    Holds(1, &[at(4, 2), at(5, 2)]),
                    Holds(1, &[at(6, 3), at(6, 4)]),
                    Easiest(Grade::Hard),
                ],
            ),
            step(
                Open,
                |say| say.get_two_two_two_open(),
                &[
                    Boxed(at(4, 3)),
                    Boxed(at(5, 4)),
                    Circled(at(5, 3)),
                    Holds(1, &[at(4, 2), at(5, 2)]),
                    Holds(1, &[at(6, 3), at(6, 4)]),
                    Mines(&[at(3, 2), at(6, 5)]),
                    Safe(&[at(6, 2)]),
                    Shape(Pattern::TwoTwoTwo),
                ],
            ),
            recap(|say| say.get_two_two_two_recap()),
        ],
    },
    Part {
        board: ". . . . * . . . *
                . * . . . . . * .
                . . . . . . . . .
                . * . * . . . . *
                . . 2 1 1 1 . . .
                . . 1 - - 1 * . .
                . * 3 1 1 1 . . .
                . * . * . . . * .
                . . . . . * . . .",
        steps: &find(
            |say| say.get_find(),
            &[
                Circled(at(2, 5)),
                Circled(at(2, 6)),
                Circled(at(3, 6)),
                Safe(&[at(1, 4), at(4, 7)]),
                Shape(Pattern::OneThreeOne),
                Easiest(Grade::Hard),
            ],
        ),
    },
    Part {
        board: ". . . . F 2 - - -
                . . * . F 2 - 1 1
                . . . * 3 1 - 1 F
                . . . * 2 - - 1 1
                . . * . 2 - - - -
                . . . * 2 2 2 2 1
                . . . . . * * . *
                . . . . . . . . .
                * . . . * . . . .",
        steps: &find(
            |say| say.get_find_another(),
            &[
                Circled(at(4, 4)),
                Circled(at(4, 5)),
                Circled(at(5, 5)),
                Safe(&[at(3, 6)]),
                Shape(Pattern::TwoTwoTwo),
                Easiest(Grade::Hard),
            ],
        ),
    },
];
