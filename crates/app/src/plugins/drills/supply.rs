//! Where a round's puzzles come from. Dealing them asks the solver, so it is for a background thread.

use crate::host::Progress;
use crate::shared::curriculum::Subject;
use chrono::{DateTime, Utc};
use minesweeper_core::{Action, Game, Layout};
use minesweeper_persistence::{DrillBook, OwnDrill};
use minesweeper_solver::{ClickDrill, Drill, Idea, Topic, deal_drill, deal_round, deal_trial};

const ROUND: usize = 10;

#[derive(Clone)]
pub enum Puzzle {
    Drill { drill: Drill, topic: Topic, own: Option<Origin> },
    Clicks(ClickDrill),
    Trial(Idea, Layout),
}

/// The lost game that a drill stands for.
#[derive(Clone)]
pub struct Origin {
    /// Names the stored drill.
    pub shape: String,
    pub lost: Option<DateTime<Utc>>,
}

impl Puzzle {
    pub fn game(&self) -> Game {
        match self {
            Self::Drill { drill, .. } => drill.game(),
            Self::Clicks(drill) => drill.game(),
            Self::Trial(_, layout) => {
                let mut game = Game::new(layout.clone());
                game.play(Action::Open.at(layout.start().expect("a trial has a start")));
                game
            }
        }
    }
}

pub fn round(subject: Subject, progress: &Progress) -> Option<Vec<Puzzle>> {
    match subject {
        Subject::Reasoning(topic) => fresh(topic, ROUND, progress),
        Subject::FewestClicks => {
            let deal = |_| Puzzle::Clicks(ClickDrill::deal(rand::random_ratio(2, 3), rand::random()));
            Some((0..ROUND).map(deal).collect())
        }
    }
}

pub fn trial(idea: Idea, progress: &Progress) -> Option<Vec<Puzzle>> {
    Some(vec![Puzzle::Trial(idea, deal_trial(idea, rand::random(), progress.reporter()).ok()?)])
}

/// The player's own position, and then others that need the same reasoning.
pub fn from_loss(own: &OwnDrill, progress: &Progress) -> Option<Vec<Puzzle>> {
    let others = fresh(Topic::named(&own.topic)?, ROUND - 1, progress)?;
    Some(own_puzzle(own, progress).into_iter().chain(others).collect())
}

/// More than a round at once would be a chore. The rest stay due.
pub fn due(book: &DrillBook, now: DateTime<Utc>, progress: &Progress) -> Vec<Puzzle> {
    let due = book.own.iter().filter(|own| own.wait(now).is_zero());
    due.filter_map(|own| own_puzzle(own, progress)).take(ROUND).collect()
}

fn fresh(topic: Topic, count: usize, progress: &Progress) -> Option<Vec<Puzzle>> {
    let drills = deal_round(topic, count, rand::random(), progress.reporter()).ok()?;
    Some(drills.into_iter().map(|drill| Puzzle::Drill { drill, topic, own: None }).collect())
}

/// The position comes as it was, then turned until it is solved. After that, only a new one shows what was learnt.
fn own_puzzle(own: &OwnDrill, progress: &Progress) -> Option<Puzzle> {
    let topic = Topic::named(&own.topic)?;
    let stored = own.board.parse::<Drill>().inspect_err(|error| log::warn!("a stored drill: {error}")).ok();
    let drill = match stored.filter(|drill| drill.clicked().is_some() && own.solved == 0) {
        Some(drill) if own.asked == 0 => drill,
        Some(drill) => drill.turned(own.asked),
        None => deal_drill(topic, rand::random(), progress.reporter()).ok()?,
    };
    Some(Puzzle::Drill { drill, topic, own: Some(Origin { shape: own.shape.clone(), lost: own.lost() }) })
}

#[cfg(test)]
mod tests {
    use super::*;

    const POSITION: &str = "X..*./-----";

    fn boards(own: Vec<OwnDrill>) -> Vec<String> {
        let book = DrillBook { own, ..DrillBook::default() };
        let board =
            |puzzle| if let Puzzle::Drill { drill, .. } = puzzle { drill.to_string() } else { panic!() };
        due(&book, Utc::now(), &Progress::default()).into_iter().map(board).collect()
    }

    fn own(topic: &str, board: &str, asked: u32, solved: u32) -> OwnDrill {
        let mut own = OwnDrill::new(String::new(), topic.into(), board.into(), Utc::now());
        (own.asked, own.solved) = (asked, solved);
        own
    }

    #[test]
    fn an_own_position_comes_as_it_was_then_turned_and_then_gives_way_to_new_ones() {
        let island = "*..*/----";
        let boards = boards(vec![
            own("1-1", POSITION, 0, 0),
            own("1-1", POSITION, 1, 0),
            own("1-1", POSITION, 2, 1),
            own("1-1", island, 0, 0),
        ]);
        assert_eq!(boards[..2], [POSITION, "-----/X..*."]);
        assert!(boards[2..].iter().all(|board| board.split('/').count() == 9), "{boards:?}");
    }

    #[test]
    fn a_round_asks_ten_of_those_whose_topic_is_known() {
        assert_eq!(boards(vec![own("no topic", POSITION, 0, 0)]).len(), 0);
        assert_eq!(boards(vec![own("1-1", POSITION, 0, 0); 11]).len(), 10);
    }
}
