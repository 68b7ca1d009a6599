//! A 50/50, and unequal risks.

use crate::plugins::lessons::script::{Claim::*, Lesson, Part, Task::*, at, recap, step};

pub const LESSON: Lesson = &[
    Part {
        board: "F 1 - - - - - 1 .
                1 1 - - 1 1 2 3 *
                - - - - 1 F 2 F F
                - - - - 1 1 2 2 2
                1 1 1 - - 1 1 1 -
                1 F 1 - - 2 F 3 1
                1 1 1 - - 2 F 3 F
                - - - - 1 2 2 2 1
                - - - - 1 F 1 - -",
        steps: &[
            step(
                Read,
                |say| say.get_coin_look(),
                &[Circled(at(7, 0)), Holds(1, &[at(8, 0), at(8, 1)]), CoinToss],
            ),
            step(Guess, |say| say.get_coin_guess(), &[]),
            recap(|say| say.get_coin_recap()),
        ],
    },
    Part {
        board: "2 * . . . . * . .
                * . . * . . . . *
                . * . . . . * . .
                . . . . . . . . .
                * . . . 1 . . * .
                . . . . . * . . .
                . * . . . . . . *
                . . . * . . * . .
                * . . . . . . * .",
        steps: &[
            step(
                Read,
                |say| say.get_risk_look(),
                &[
                    Boxed(at(0, 0)),
                    Circled(at(4, 4)),
                    Risk(66.7, &[at(1, 0), at(0, 1), at(1, 1)]),
                    Risk(
                        12.5,
                        &[at(3, 3), at(4, 3), at(5, 3), at(3, 4), at(5, 4), at(3, 5), at(4, 5), at(5, 5)],
                    ),
                    RiskElsewhere(19.1),
                ],
            ),
            step(Guess, |say| say.get_risk_guess(), &[]),
            recap(|say| say.get_risk_recap()),
        ],
    },
    Part {
        board: ". . * . . . . . .
                . . . . . . * . .
                * . . . . . . . .
                . . . * . * . . *
                . . . . 3 . . . .
                . * . . * . . . .
                . . . . . . * . .
                . . * . . . . * .
                * . . . . . . . 1",
        steps: &[
            step(
                Guess,
                |say| say.get_risk_find(),
                &[
                    Boxed(at(4, 4)),
                    Circled(at(8, 8)),
                    Risk(
                        37.5,
                        &[at(3, 3), at(4, 3), at(5, 3), at(3, 4), at(5, 4), at(3, 5), at(4, 5), at(5, 5)],
                    ),
                    Risk(33.3, &[at(7, 7), at(8, 7), at(7, 8)]),
                    RiskElsewhere(11.8),
                ],
            ),
            recap(|say| say.get_guessing_end()),
        ],
    },
];
