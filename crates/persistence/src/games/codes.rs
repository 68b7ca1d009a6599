//! The number that stands for each value in a file. A number never changes its meaning.

use minesweeper_core::{Action, BoardGrade, Button, LeftChord, Mode, Provenance};

pub(super) trait Coded: Sized {
    fn code(self) -> u8;
    fn from_code(code: u8) -> Option<Self>;
}

/// One list gives both directions, and the compiler refuses a list that leaves a value out.
macro_rules! codes {
    ($type:ty: $($code:literal = $name:ident $(($inner:path))?),+) => {
        impl Coded for $type {
            fn code(self) -> u8 {
                match self {
                    $(Self::$name $(($inner))? => $code,)+
                }
            }

            fn from_code(code: u8) -> Option<Self> {
                match code {
                    $($code => Some(Self::$name $(($inner))?),)+
                    _ => None,
                }
            }
        }
    };
}

codes!(Mode:
    0 = Classic,
    1 = NoGuess,
    2 = Graded(BoardGrade::Easy),
    3 = Graded(BoardGrade::Medium),
    4 = Graded(BoardGrade::Hard),
    5 = Graded(BoardGrade::Evil),
    6 = NoLuck,
    7 = Tournament,
    8 = Daily
);
codes!(Provenance: 0 = Ranked, 1 = Practice, 2 = Assisted, 3 = Watched);
codes!(Button: 0 = Left, 1 = Right, 2 = Middle);
codes!(Action: 0 = Open, 1 = Chord, 2 = Mark, 3 = Flag);
codes!(LeftChord: 0 = DoubleClick, 1 = SingleClick, 2 = Never);
