//! Telling a proof in words and marks. Hints, reviews, lessons and drills all explain in this way.

pub mod judging;
pub mod moments;
pub mod scene;
pub mod stages;
pub mod steps;
pub mod telling;
pub mod thinking;

use minesweeper_solver::Pattern;

/// Risks that differ by less than this differ only by their arithmetic.
const ROUNDING: f64 = 1e-9;

fn is_no_riskier(risk: f64, than: f64) -> bool {
    risk < than + ROUNDING
}

/// The id of the command that starts the lesson in which a pattern is taught.
pub fn lesson_command(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::OneOne | Pattern::OneOneCorner | Pattern::Hole => "lesson-1-1",
        Pattern::OneTwo | Pattern::OneTwoAtWall | Pattern::OneFour => "lesson-1-2",
        Pattern::ReducedOneTwo => "lesson-reducing",
        Pattern::OneTwoOne | Pattern::OneTwoTwoOne => "lesson-1-2-1",
        Pattern::OneThreeOne | Pattern::TwoTwoTwo | Pattern::OneTwoOneCorner => "lesson-corners",
        _ => "lesson-one-number",
    }
}
