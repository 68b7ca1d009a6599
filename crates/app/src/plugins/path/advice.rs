//! Chooses the one step to take next.

use crate::shared::curriculum::{PathStep, Subject};
use chrono::{DateTime, Utc};
use minesweeper_persistence::{DrillBook, TopicRecord};
use minesweeper_ui::{AdviceReason, PathStage};
use std::cmp::Reverse;

/// Long pauses in fewer games than this may be chance.
const FEWEST_SLOW_GAMES: u32 = 3;

/// All that is known of the player's learning.
pub struct Learner {
    pub book: DrillBook,
    /// Lessons and trials.
    pub done: Vec<PathStep>,
    pub last_stage: Option<PathStage>,
    pub now: DateTime<Utc>,
}

impl Learner {
    pub fn advice(&self) -> (PathStep, AdviceReason) {
        if self.due() > 0 {
            return (PathStep::OwnMistakes, AdviceReason::Due);
        }
        let losses = |record: &TopicRecord| if record.is_mastered() { 0 } else { record.losses };
        let costly = self.worst(losses, 1).map(|step| (step, AdviceReason::Costly));
        let slow = || {
            Some((
                self.worst(|record| record.slow_games.len() as u32, FEWEST_SLOW_GAMES)?,
                AdviceReason::Slow,
            ))
        };
        let onward = || Some((self.first_open_step()?, AdviceReason::Onward));
        costly.or_else(slow).or_else(onward).unwrap_or_else(|| (self.slowest_round(), AdviceReason::Polish))
    }

    pub fn is_done(&self, step: PathStep) -> bool {
        match step {
            PathStep::Lesson(_) | PathStep::Trial(_) => self.done.contains(&step),
            PathStep::Round(subject) => self.record(subject).is_mastered(),
            PathStep::OwnMistakes => false,
        }
    }

    /// A lost game also leaves a record, so only a solved drill shows that the player has been here.
    pub fn has_begun(&self) -> bool {
        self.last_stage.is_some()
            || !self.done.is_empty()
            || self.book.topics.values().any(|record| record.solved() > 0)
    }

    pub fn record(&self, subject: Subject) -> TopicRecord {
        self.book.topics.get(subject.stored_name()).cloned().unwrap_or_default()
    }

    /// How many drills from the player's losses are due.
    pub fn due(&self) -> usize {
        self.book.own.iter().filter(|own| own.wait(self.now).is_zero()).count()
    }

    /// The round whose `trouble` is greatest, or its lesson if that is still to take. Of equals it is the earliest.
    fn worst(&self, trouble: impl Fn(&TopicRecord) -> u32, least: u32) -> Option<PathStep> {
        let troubles = subjects().map(|subject| (subject, trouble(&self.record(subject))));
        let (subject, _) =
            troubles.filter(|&(_, trouble)| trouble >= least).min_by_key(|&(_, trouble)| Reverse(trouble))?;
        let lesson = subject.lesson().map(PathStep::Lesson).filter(|&lesson| !self.is_done(lesson));
        Some(lesson.unwrap_or(PathStep::Round(subject)))
    }

    /// It goes on from where the player left the path, and comes back for what they passed over.
    fn first_open_step(&self) -> Option<PathStep> {
        let onward =
            PathStep::all().skip_while(|step| self.last_stage.is_some_and(|last| step.stage() != last));
        onward.chain(PathStep::all()).find(|&step| !self.is_done(step))
    }

    fn slowest_round(&self) -> PathStep {
        let slowest = subjects().max_by_key(|&subject| self.record(subject).usual_time());
        PathStep::Round(slowest.unwrap_or(Subject::FewestClicks))
    }
}

fn subjects() -> impl Iterator<Item = Subject> {
    PathStep::all().filter_map(|step| if let PathStep::Round(subject) = step { Some(subject) } else { None })
}

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper_core::GameId;
    use minesweeper_persistence::{DrillAnswer, OwnDrill};
    use minesweeper_solver::{Pattern, Topic};
    use minesweeper_ui::LessonName;
    use std::time::Duration;

    const HOLE: Subject = Subject::Reasoning(Topic::Pattern(Pattern::Hole));
    const COUNT: Subject = Subject::Reasoning(Topic::MineCount);

    fn newcomer() -> Learner {
        Learner { book: DrillBook::default(), done: Vec::new(), last_stage: None, now: Utc::now() }
    }

    impl Learner {
        fn record_mut(&mut self, subject: Subject) -> &mut TopicRecord {
            self.book.topics.entry(subject.stored_name().into()).or_default()
        }

        fn master(&mut self, subject: Subject, seconds: u64) {
            let answer = DrillAnswer::solved(self.now, Duration::from_secs(seconds));
            self.record_mut(subject).recent = vec![answer; TopicRecord::RECENT];
        }
    }

    #[test]
    fn taking_the_advice_walks_the_whole_path_and_then_polishes_the_slowest() {
        let mut learner = newcomer();
        for step in PathStep::all() {
            assert_eq!(learner.advice(), (step, AdviceReason::Onward));
            learner.last_stage = Some(step.stage());
            match step {
                PathStep::Round(subject) => learner.master(subject, if subject == HOLE { 9 } else { 2 }),
                _ => learner.done.push(step),
            }
        }
        assert_eq!(learner.advice(), (PathStep::Round(HOLE), AdviceReason::Polish));
    }

    #[test]
    fn the_path_is_resumed_where_it_was_left() {
        let learner = Learner { last_stage: Some(PathStage::Counting), ..newcomer() };
        assert_eq!(learner.advice().0, PathStep::Lesson(LessonName::Counting));
    }

    #[test]
    fn own_mistakes_come_first_then_what_cost_games_and_then_what_is_slow() {
        let mut learner = newcomer();
        learner.record_mut(COUNT).slow_games = vec![GameId(1), GameId(2)];
        assert_eq!(learner.advice().1, AdviceReason::Onward);
        learner.record_mut(COUNT).slow_games.push(GameId(3));
        learner.record_mut(HOLE).losses = 1;
        learner.book.own.push(OwnDrill::new(String::new(), String::new(), String::new(), learner.now));
        assert_eq!(learner.advice(), (PathStep::OwnMistakes, AdviceReason::Due));
        learner.book.own.clear();
        assert_eq!(learner.advice(), (PathStep::Lesson(LessonName::OneOne), AdviceReason::Costly));
        learner.done.extend([LessonName::OneOne, LessonName::Counting].map(PathStep::Lesson));
        assert_eq!(learner.advice(), (PathStep::Round(HOLE), AdviceReason::Costly));
        learner.master(HOLE, 2);
        assert_eq!(learner.advice(), (PathStep::Round(COUNT), AdviceReason::Slow));
    }
}
