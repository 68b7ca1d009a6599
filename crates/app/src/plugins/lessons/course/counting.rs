//! The mine counter as one more number.

use crate::plugins::lessons::script::{Claim::*, Lesson, Part, Task::*, at, recap, step};

pub const LESSON: Lesson = Lesson {
    id: "counting",
    title: |say| say.get_counting_title(),
    summary: |say| say.get_counting_summary(),
    parts: &[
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
            board: "1 1 1 - - - - - -
                    1 F 1 - - - - - -
                    1 1 1 - - - - - -
                    - - - - - - - - -
                    1 1 - - - - - - -
                    F 2 1 - 1 2 3 3 2
                    2 F 2 1 2 F F F F
                    1 1 3 F 3 3 . . .
                    - - 2 F 2 1 * . .",
            steps: &[
                step(
                    Read,
                    |say| say.get_count_one_look(),
                    &[Circled(at(5, 8)), Holds(1, &[at(6, 7), at(6, 8)]), NeedsCount],
                ),
                step(
                    Open,
                    |say| say.get_count_one_open(),
                    &[
                        Circled(at(5, 8)),
                        Holds(1, &[at(6, 7), at(6, 8)]),
                        Safe(&[at(7, 7), at(8, 7), at(7, 8), at(8, 8)]),
                    ],
                ),
                recap(|say| say.get_count_one_recap()),
            ],
        },
        Part {
            board: "- - 1 1 1 - - - -
                    - - 1 F 1 - - - -
                    - - 1 1 1 - - - -
                    1 1 - - - - - - -
                    F 1 - - - - - - -
                    2 3 3 3 2 1 - - -
                    2 F F F F 1 - - -
                    * . . * 4 3 2 1 -
                    . . . . 2 F F 1 -",
            steps: &[
                step(
                    Find,
                    |say| say.get_find_by_count(),
                    &[
                        Boxed(at(0, 6)),
                        Circled(at(4, 8)),
                        Holds(1, &[at(0, 7), at(1, 7)]),
                        Holds(1, &[at(3, 7), at(3, 8)]),
                        NeedsCount,
                    ],
                ),
                recap(|say| say.get_count_end()),
            ],
        },
    ],
};
