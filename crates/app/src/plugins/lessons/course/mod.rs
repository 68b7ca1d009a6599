//! The lessons, as data. Their wording is in `ui/features/lessons/words.slint`.

mod corners;
mod counting;
mod first;
mod guessing;
mod one_number;
mod one_one;
mod one_two;
mod one_two_one;
mod reducing;

use super::script::Lesson;
use crate::shared::requests::TeachLesson;
use minesweeper_solver::Pattern;

/// In the order in which they are offered.
pub static COURSE: [Lesson; 9] = [
    first::LESSON,
    one_number::LESSON,
    one_one::LESSON,
    one_two::LESSON,
    one_two_one::LESSON,
    reducing::LESSON,
    corners::LESSON,
    counting::LESSON,
    guessing::LESSON,
];

pub fn lesson_on(subject: TeachLesson) -> &'static Lesson {
    let pattern = match subject {
        TeachLesson::Pattern(pattern) => pattern,
        TeachLesson::MineCount => return &counting::LESSON,
    };
    match pattern {
        Pattern::OneOne | Pattern::OneOneCorner | Pattern::Hole => &one_one::LESSON,
        Pattern::OneTwo | Pattern::OneTwoAtWall | Pattern::OneFour => &one_two::LESSON,
        Pattern::ReducedOneTwo => &reducing::LESSON,
        Pattern::OneTwoOne | Pattern::OneTwoTwoOne => &one_two_one::LESSON,
        Pattern::OneThreeOne | Pattern::TwoTwoTwo | Pattern::OneTwoOneCorner => &corners::LESSON,
        Pattern::Full | Pattern::Satisfied => &one_number::LESSON,
    }
}
