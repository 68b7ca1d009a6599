//! What there is to learn, and in what order. The path offers it, and the lessons and drills carry it out.

use crate::present::pattern_name;
use minesweeper_solver::{Grade, Idea, Pattern, Topic};
use minesweeper_ui::{LessonName, PathStage, StepForm, StepName};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathStep {
    Lesson(LessonName),
    Round(Subject),
    /// A whole board that needs this idea, and no later one.
    Trial(Idea),
    /// The drills from the player's losses that are due.
    OwnMistakes,
}

/// What a round of drills is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Reasoning(Topic),
    FewestClicks,
}

/// The first lesson is a whole board already, and no fair board can test guessing or speed, so those have no trial.
pub const STAGES: [(PathStage, &[PathStep]); 8] = {
    use {PathStep::*, Pattern::*};
    [
        (PathStage::FirstGame, &[Lesson(LessonName::FirstGame)]),
        (
            PathStage::OneNumber,
            &[Lesson(LessonName::OneNumber), pattern(Satisfied), pattern(Full), Trial(Idea::OneNumber)],
        ),
        (
            PathStage::TwoNumbers,
            &[
                Lesson(LessonName::OneOne),
                pattern(OneOne),
                Lesson(LessonName::OneTwo),
                pattern(OneTwo),
                pattern(OneTwoAtWall),
                Trial(Idea::TwoNumbers),
            ],
        ),
        (
            PathStage::Rows,
            &[
                Lesson(LessonName::OneTwoOne),
                pattern(OneTwoOne),
                pattern(OneTwoTwoOne),
                Lesson(LessonName::Reducing),
                pattern(ReducedOneTwo),
                Trial(Idea::Rows),
            ],
        ),
        (
            PathStage::Corners,
            &[
                pattern(OneOneCorner),
                pattern(Hole),
                pattern(OneFour),
                Lesson(LessonName::Corners),
                pattern(OneTwoOneCorner),
                pattern(OneThreeOne),
                pattern(TwoTwoTwo),
                Trial(Idea::Corners),
            ],
        ),
        (
            PathStage::Counting,
            &[Lesson(LessonName::Counting), topic(Topic::MineCount), Trial(Idea::Counting)],
        ),
        (PathStage::Guessing, &[Lesson(LessonName::Guessing), topic(Topic::Guessing)]),
        (
            PathStage::Speed,
            &[
                Lesson(LessonName::Speed),
                Round(Subject::FewestClicks),
                topic(Topic::Grade(Grade::Easy)),
                topic(Topic::Grade(Grade::Medium)),
                topic(Topic::Grade(Grade::Hard)),
            ],
        ),
    ]
};

const fn topic(topic: Topic) -> PathStep {
    PathStep::Round(Subject::Reasoning(topic))
}

const fn pattern(pattern: Pattern) -> PathStep {
    topic(Topic::Pattern(pattern))
}

impl PathStep {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        STAGES.iter().flat_map(|(_, steps)| steps.iter().copied())
    }

    pub fn stage(self) -> PathStage {
        let stage = STAGES.iter().find(|(_, steps)| steps.contains(&self));
        stage.map_or(PathStage::OwnMistakes, |&(stage, _)| stage)
    }

    pub fn name(self) -> StepName {
        let of_form = |form| StepName { form, stage: self.stage(), ..StepName::default() };
        match self {
            Self::Lesson(lesson) => StepName { lesson, ..of_form(StepForm::Lesson) },
            Self::Round(Subject::Reasoning(topic)) => match topic {
                Topic::Pattern(pattern) => {
                    StepName { pattern: pattern_name(pattern), ..of_form(StepForm::Pattern) }
                }
                Topic::MineCount => of_form(StepForm::MineCount),
                Topic::Grade(Grade::Easy) => of_form(StepForm::Easy),
                Topic::Grade(Grade::Medium) => of_form(StepForm::Medium),
                Topic::Grade(Grade::Hard) => of_form(StepForm::Hard),
                Topic::Guessing => of_form(StepForm::Guessing),
            },
            Self::Round(Subject::FewestClicks) => of_form(StepForm::Clicks),
            Self::Trial(_) => of_form(StepForm::Trial),
            Self::OwnMistakes => of_form(StepForm::OwnMistakes),
        }
    }
}

/// A topic is named as its round of drills is.
pub fn topic_name(named: Topic) -> StepName {
    topic(named).name()
}

impl Subject {
    /// Its name in the file of drills.
    pub fn stored_name(self) -> &'static str {
        match self {
            Self::Reasoning(topic) => topic.name(),
            Self::FewestClicks => "fewest clicks",
        }
    }

    /// A grade mixes many patterns, so it has no lesson of its own.
    pub fn lesson(self) -> Option<LessonName> {
        use Pattern::*;
        let Self::Reasoning(topic) = self else { return Some(LessonName::Speed) };
        Some(match topic {
            Topic::Pattern(Full | Satisfied) => LessonName::OneNumber,
            Topic::Pattern(OneOne | OneOneCorner | Hole) => LessonName::OneOne,
            Topic::Pattern(OneTwo | OneTwoAtWall | OneFour) => LessonName::OneTwo,
            Topic::Pattern(OneTwoOne | OneTwoTwoOne) => LessonName::OneTwoOne,
            Topic::Pattern(ReducedOneTwo) => LessonName::Reducing,
            Topic::Pattern(OneThreeOne | TwoTwoTwo | OneTwoOneCorner) => LessonName::Corners,
            Topic::MineCount => LessonName::Counting,
            Topic::Guessing => LessonName::Guessing,
            Topic::Grade(_) => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_topic_has_a_round_after_its_lesson_and_before_the_trial_that_needs_it() {
        let place = |step| PathStep::all().position(|other| other == step).unwrap();
        for &drilled in Topic::ALL {
            let lesson = Subject::Reasoning(drilled).lesson().map_or(0, |name| place(PathStep::Lesson(name)));
            assert!(lesson < place(topic(drilled)), "{drilled:?}");
            if let Topic::Pattern(pattern) = drilled {
                assert_eq!(topic(drilled).stage(), PathStep::Trial(Idea::of_pattern(pattern)).stage());
            }
        }
    }
}
