//! Chooses the one step to take next.

use crate::shared::curriculum::{PathStep, Subject};
use chrono::{DateTime, TimeDelta, Utc};
use minesweeper_persistence::{DrillBook, TopicRecord};
use minesweeper_solver::Topic;
use minesweeper_ui::{AdviceReason, PathStage};
use std::cmp::Reverse;

/// It takes many games for a weakness to fade from their times, so after its drills it rests for this long.
const REST: TimeDelta = TimeDelta::hours(18);

/// All that is known of the player's learning.
pub struct Learner {
    pub book: DrillBook,
    /// Lessons and trials.
    pub done: Vec<PathStep>,
    pub last_stage: Option<PathStage>,
    /// What has slowed them most in their latest games.
    pub weakness: Option<Topic>,
    pub now: DateTime<Utc>,
}

impl Learner {
    pub fn advice(&self) -> (PathStep, AdviceReason) {
        if self.due() > 0 {
            return (PathStep::OwnMistakes, AdviceReason::Due);
        }
        let costly = self.costliest().map(|subject| (self.practice(subject), AdviceReason::Costly));
        let slow = || Some((self.practice(self.slowest_in_games()?), AdviceReason::Slow));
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

    /// The subject not yet mastered that has cost most games. Of equals it is the earliest.
    fn costliest(&self) -> Option<Subject> {
        let is_costly = |record: TopicRecord| record.losses > 0 && !record.is_mastered();
        let costly = subjects().filter(|&subject| is_costly(self.record(subject)));
        costly.min_by_key(|&subject| Reverse(self.record(subject).losses))
    }

    fn slowest_in_games(&self) -> Option<Subject> {
        let is_rested = |record: TopicRecord| record.last_solved().is_none_or(|last| self.now - last >= REST);
        self.weakness.map(Subject::Reasoning).filter(|&subject| is_rested(self.record(subject)))
    }

    /// A subject's round, or its lesson if that is still to take.
    fn practice(&self, subject: Subject) -> PathStep {
        let lesson = subject.lesson().map(PathStep::Lesson).filter(|&lesson| !self.is_done(lesson));
        lesson.unwrap_or(PathStep::Round(subject))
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
    use minesweeper_persistence::{DrillAnswer, OwnDrill};
    use minesweeper_solver::Pattern;
    use minesweeper_ui::LessonName;
    use std::time::Duration;

    const HOLE: Subject = Subject::Reasoning(Topic::Pattern(Pattern::Hole));
    const COUNT: Subject = Subject::Reasoning(Topic::MineCount);

    fn newcomer() -> Learner {
        Learner {
            book: DrillBook::default(),
            done: Vec::new(),
            last_stage: None,
            weakness: None,
            now: Utc::now(),
        }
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
        learner.weakness = Some(Topic::MineCount);
        learner.record_mut(HOLE).losses = 1;
        learner.book.own.push(OwnDrill::new(String::new(), String::new(), String::new(), learner.now));
        assert_eq!(learner.advice(), (PathStep::OwnMistakes, AdviceReason::Due));
        learner.book.own.clear();
        assert_eq!(learner.advice(), (PathStep::Lesson(LessonName::OneOne), AdviceReason::Costly));
        learner.done.extend([LessonName::OneOne, LessonName::Counting].map(PathStep::Lesson));
        assert_eq!(learner.advice(), (PathStep::Round(HOLE), AdviceReason::Costly));
        learner.master(HOLE, 2);
        assert_eq!(learner.advice(), (PathStep::Round(COUNT), AdviceReason::Slow));
        learner.master(COUNT, 2);
        assert_eq!(learner.advice().1, AdviceReason::Onward);
        learner.now += REST;
        assert_eq!(learner.advice().1, AdviceReason::Slow);
    }
}
