//! What can be practised.

use crate::{Grade, Pattern};

/// The reasoning that a drill needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// One named pattern.
    Pattern(Pattern),
    /// The count of mines, where the numbers alone prove no cell safe.
    MineCount,
    /// Any step of this grade. As the topic of a [`Mistake`](crate::Mistake), a step that has no name.
    Grade(Grade),
    /// Choosing among unequal risks, where no cell is safe.
    Guessing,
}

impl Topic {
    /// Every topic: the patterns in the order in which to learn them, the mine count, the grades, and guessing.
    pub const ALL: &[Self] = &[
        Self::Pattern(Pattern::Satisfied),
        Self::Pattern(Pattern::Full),
        Self::Pattern(Pattern::OneOne),
        Self::Pattern(Pattern::OneOneCorner),
        Self::Pattern(Pattern::Hole),
        Self::Pattern(Pattern::OneTwo),
        Self::Pattern(Pattern::OneTwoAtWall),
        Self::Pattern(Pattern::OneFour),
        Self::Pattern(Pattern::ReducedOneTwo),
        Self::Pattern(Pattern::OneTwoOne),
        Self::Pattern(Pattern::OneTwoTwoOne),
        Self::Pattern(Pattern::OneThreeOne),
        Self::Pattern(Pattern::TwoTwoTwo),
        Self::Pattern(Pattern::OneTwoOneCorner),
        Self::MineCount,
        Self::Grade(Grade::Easy),
        Self::Grade(Grade::Medium),
        Self::Grade(Grade::Hard),
        Self::Guessing,
    ];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pattern(pattern) => pattern.name(),
            Self::MineCount => "mine count",
            Self::Grade(grade) => grade.name(),
            Self::Guessing => "guessing",
        }
    }

    /// The topic with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|topic| topic.name() == name)
    }

    pub(crate) fn of_step(pattern: Option<Pattern>, grade: Grade) -> Self {
        pattern.map_or(Self::Grade(grade), Self::Pattern)
    }

    pub(crate) fn grade(self) -> Grade {
        use Pattern::{Full, OneThreeOne, OneTwoOneCorner, Satisfied, TwoTwoTwo};
        match self {
            Self::Pattern(Full | Satisfied) => Grade::Easy,
            Self::Pattern(OneThreeOne | TwoTwoTwo | OneTwoOneCorner) | Self::MineCount | Self::Guessing => {
                Grade::Hard
            }
            Self::Pattern(_) => Grade::Medium,
            Self::Grade(grade) => grade,
        }
    }

    pub(crate) fn includes(self, other: Self) -> bool {
        self == other || self == Self::Grade(other.grade())
    }
}
