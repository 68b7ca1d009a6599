//! What each move asked of the player, and whether they had passed it by before.

use super::ReviewedMove;
use super::excerpt::Excerpt;
use super::judge::Judge;
use super::time::Aim;
use super::view::View;
use crate::explain::explain;
use crate::progress::{Cancelled, Reporter};
use crate::{Explanation, Grade, Topic, analyze};
use minesweeper_core::{Layout, Pos, Position, Seen};
use std::collections::HashSet;

/// On a board of more cells than this, a move's pattern is looked for only in an excerpt of this reach.
const MOST_CELLS: usize = 1000;
const REACH: u16 = 12;

#[derive(Default)]
pub struct Aims {
    /// One for each move so far.
    pub list: Vec<Aim>,
    /// The cells that were easy to prove safe while the player was within two cells of them.
    passed: HashSet<Pos>,
}

impl Aims {
    /// `view` is the one before the move.
    pub fn add(
        &mut self,
        view: &View,
        layout: &Layout,
        judged: &ReviewedMove,
        progress: &mut Reporter,
    ) -> Result<(), Cancelled> {
        let topic = match judged.needed {
            None => Topic::Guessing,
            Some(Grade::Easy) => Topic::Grade(Grade::Easy),
            Some(grade) => {
                let hardest = judged
                    .cells
                    .iter()
                    .find(|&&pos| view.known_grade(&[pos]).unwrap_or(Grade::Hard) == grade);
                let why = hardest.map(|&pos| why_safe(view, layout, pos, progress)).transpose()?.flatten();
                why.filter(|why| why.grade == grade).map_or(Topic::Grade(grade), |why| topic_of(&why))
            }
        };
        let was_left_behind = judged.cells.iter().any(|pos| self.passed.contains(pos));
        self.list.push(Aim { step: judged.when.step, topic, was_left_behind });
        Ok(())
    }

    /// `view` is the one after a move on `at`.
    pub fn look_around(&mut self, view: &View, at: Pos) {
        let size = view.size();
        let span = |centre: u16, length: u16| centre.saturating_sub(2)..length.min(centre + 3);
        let near = span(at.y, size.height).flat_map(|y| span(at.x, size.width).map(move |x| Pos::new(x, y)));
        self.passed.extend(near.filter(|&pos| view.known_grade(&[pos]) == Some(Grade::Easy)));
    }
}

/// What the easiest next move would need.
pub fn next_topic(view: &mut View) -> Topic {
    let judge = Judge::new(view);
    let easiest = judge.safe_cells().iter().filter_map(|&pos| view.known_grade(&[pos])).min();
    easiest.map_or(Topic::Guessing, Topic::Grade)
}

/// The proof that a hint would give if there were no flags.
fn why_safe(
    view: &View,
    layout: &Layout,
    pos: Pos,
    progress: &mut Reporter,
) -> Result<Option<Explanation>, Cancelled> {
    let seen = |pos| if view.cell(pos) == Seen::Flagged { Seen::Covered } else { view.cell(pos) };
    if view.size().cells() > MOST_CELLS {
        return Excerpt::around(pos, REACH, layout, seen)
            .map_or(Ok(None), |excerpt| excerpt.why_safe(progress));
    }
    let position = Position::new(view.size(), layout.level().mines(), seen);
    let analysis = analyze(&position).expect("the mines of the game fit what it shows");
    let goal = (analysis.probability(pos) == Some(0.0)).then_some(pos);
    explain(&position, &analysis, goal.as_slice(), progress)
}

fn topic_of(why: &Explanation) -> Topic {
    let counts = why.grade == Grade::Hard && why.steps.iter().any(|step| step.mines_left.is_some());
    if counts { Topic::MineCount } else { Topic::of_step(why.pattern, why.grade) }
}
