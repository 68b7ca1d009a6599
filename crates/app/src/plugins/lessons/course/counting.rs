//! The mine counter as one more number.

use crate::plugins::lessons::script::{Claim::*, Lesson, Part, Task::*, at, recap, step};
use minesweeper_solver::Grade;

pub const LESSON: Lesson = &[
    Part {
        board: "- 1 F 2 F 1 2 F .
                - 1 1 2 1 1 3 F .
                1 1 1 1 1 - 3 F .
                F 2 2 F 2 1 3 F F
                2 F 2 1 2 F 2 2 2
                2 2 2 - 1 1 2 1 1
                1 F 1 - - - 1 F 1
                1 1 1 - - - 1 1 1
                - - - - - - - - -",
        steps: &[
            step(Open, |say| say.get_count_zero(), &[Safe(&[at(8, 0), at(8, 1), at(8, 2)]), NeedsCount]),
            recap(|say| say.get_count_zero_recap()),
        ],
    },
    Part {
        board: "- - - - - - 1 F 1
                - - - - - - 1 1 1
                1 1 - - 1 1 1 - -
                F 1 - - 1 F 1 - -
                1 2 2 2 2 1 1 - -
                - 2 F F 1 - - - -
                1 4 F 5 2 - - - -
                * . F F 2 - - - -
                . . . F 2 - - - -",
        steps: &[
            step(
                Read,
                |say| say.get_count_one_look(),
                &[Circled(at(0, 6)), Holds(1, &[at(0, 7), at(1, 7)]), NeedsCount],
            ),
            step(
                Open,
                |say| say.get_count_one_open(),
                &[Circled(at(0, 6)), Holds(1, &[at(0, 7), at(1, 7)]), Safe(&[at(0, 8), at(1, 8), at(2, 8)])],
            ),
            step(Win, |say| say.get_count_one_finish(), &[Easiest(Grade::Easy)]),
            recap(|say| say.get_count_one_recap()),
        ],
    },
    Part {
        board: "- - - - 2 F . . .
                - - - - 2 F F * .
                - - - - 2 5 F 4 1
                - - - - 1 F F 2 -
                - 1 2 2 2 2 2 1 -
                - 2 F F 1 - - - -
                1 4 F 5 2 - - - -
                * . F F 2 - - - -
                . . . F 2 - - - -",
        steps: &[
            step(
                Find,
                |say| say.get_find_by_count(),
                &[
                    Boxed(at(0, 6)),
                    Circled(at(8, 2)),
                    Holds(1, &[at(0, 7), at(1, 7)]),
                    Holds(1, &[at(7, 1), at(8, 1)]),
                    Safe(&[at(6, 0), at(7, 0), at(8, 0), at(0, 8), at(1, 8), at(2, 8)]),
                    NeedsCount,
                ],
            ),
            recap(|say| say.get_count_end()),
        ],
    },
];
