//! The shapes that players know by name.

/// A named shape. Its digits are what its numbers still need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pattern {
    /// A number with as many unknown cells as it needs.
    Full,
    /// A number that has all its mines.
    Satisfied,
    /// A 1 whose two cells both touch the 1 beside it.
    OneOne,
    /// A 1-1 that clears three cells around a corner.
    OneOneCorner,
    /// A 1 and a 2 that share two cells, where the 2 has one more.
    OneTwo,
    /// A 1-2 where the 1 has no other cell, so it gives only the mine.
    OneTwoAtWall,
    /// A 1 and a 4 that share two cells, where the 4 has three more.
    OneFour,
    /// A 1-1 whose two cells lie on either side of the inner 1.
    Hole,
    /// A 1-2 between numbers that show more, since they touch known mines.
    ReducedOneTwo,
    /// Two 1-2s in a line that share their 2.
    OneTwoOne,
    /// Two 1-2s in a line, back to back.
    OneTwoTwoOne,
    /// A 3 at a corner, between two 1s.
    OneThreeOne,
    /// A 2 at a corner, between two 2s.
    TwoTwoTwo,
    /// A 2 at a corner, between two 1s.
    OneTwoOneCorner,
}

impl Pattern {
    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Satisfied => "satisfied",
            Self::OneOne => "1-1",
            Self::OneOneCorner => "1-1 corner",
            Self::OneTwo => "1-2",
            Self::OneTwoAtWall => "1-2 at a wall",
            Self::OneFour => "1-4",
            Self::Hole => "hole",
            Self::ReducedOneTwo => "reduced 1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::OneThreeOne => "1-3-1",
            Self::TwoTwoTwo => "2-2-2",
            Self::OneTwoOneCorner => "1-2-1 corner",
        }
    }
}
