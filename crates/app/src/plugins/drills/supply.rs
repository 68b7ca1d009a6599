//! Where a sitting's drills come from.

use crate::host::in_background;
use chrono::{DateTime, Utc};
use minesweeper_persistence::DrillBook;
use minesweeper_solver::{Drill, Topic, deal_drill};
use std::{future, ops::ControlFlow, pin::Pin};

/// More at once would be a chore. The rest stay due.
const MOST_OWN_AT_A_SITTING: usize = 10;

#[derive(Clone)]
pub struct Question {
    pub drill: Drill,
    pub topic: Topic,
    /// Names the stored drill, if it is one of the player's own.
    pub shape: Option<String>,
    /// When the game that it comes from was lost.
    pub lost: Option<DateTime<Utc>>,
    /// Whether it shows other digits than the pattern that the player asked for.
    pub is_disguised: bool,
}

pub type Upcoming = Pin<Box<dyn Future<Output = Option<Question>>>>;

pub enum Supply {
    /// One is always being dealt ahead.
    Fresh(Topic, Upcoming),
    Own(std::vec::IntoIter<Question>),
}

impl Supply {
    pub fn fresh(topic: Topic) -> Self {
        Self::Fresh(topic, deal(topic))
    }

    pub fn own(mut due: Vec<Question>) -> Self {
        due.truncate(MOST_OWN_AT_A_SITTING);
        Self::Own(due.into_iter())
    }

    /// How many are left, unless they never run out.
    pub fn left(&self) -> Option<usize> {
        match self {
            Self::Fresh(..) => None,
            Self::Own(questions) => Some(questions.len()),
        }
    }

    pub fn take(&mut self) -> Upcoming {
        match self {
            Self::Fresh(topic, upcoming) => std::mem::replace(upcoming, deal(*topic)),
            Self::Own(questions) => Box::pin(future::ready(questions.next())),
        }
    }
}

/// The player's own drills that are due, each turned anew. Reading one asks the solver.
pub fn due(book: &DrillBook, now: DateTime<Utc>) -> Vec<Question> {
    let questions = book.own.iter().filter(|own| own.wait(now).is_zero()).filter_map(|own| {
        let drill = own.board.parse::<Drill>();
        let drill = drill.inspect_err(|error| log::warn!("the drill {}: {error}", own.shape)).ok()?;
        let topic = Topic::named(&own.topic)?;
        let (drill, shape) = (drill.turned(own.asked), Some(own.shape.clone()));
        Some(Question { drill, topic, shape, lost: own.lost(), is_disguised: false })
    });
    questions.collect()
}

fn deal(topic: Topic) -> Upcoming {
    Box::pin(in_background(move || {
        let drill = deal_drill(topic, rand::random(), |_| ControlFlow::Continue(())).ok()?;
        let is_disguised = matches!(topic, Topic::Pattern(_)) && drill.is_disguised();
        Some(Question { drill, topic, shape: None, lost: None, is_disguised })
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper_persistence::OwnDrill;

    #[test]
    fn a_sitting_asks_ten_of_the_drills_that_can_be_read_and_turns_each() {
        let now = Utc::now();
        let own = |topic: &str, board: &str| OwnDrill::new(String::new(), topic.into(), board.into(), now);
        let mut book = DrillBook::default();
        book.own = vec![own("1-1", "*..*/----"), own("1-1", "no board"), own("no topic", "*..*/----")];
        book.own.extend(vec![own("1-1", "*..*./-----"); 11]);
        let due = due(&book, now);
        assert_eq!((due.len(), due[1].drill.to_string()), (12, ".*..*/-----".into()));
        assert_eq!(Supply::own(due).left(), Some(10));
    }
}
