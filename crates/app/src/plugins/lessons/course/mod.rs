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
mod speed;

use super::script::Lesson;
use minesweeper_ui::LessonName;

pub fn lesson(name: LessonName) -> Lesson {
    match name {
        LessonName::FirstGame => first::LESSON,
        LessonName::OneNumber => one_number::LESSON,
        LessonName::OneOne => one_one::LESSON,
        LessonName::OneTwo => one_two::LESSON,
        LessonName::OneTwoOne => one_two_one::LESSON,
        LessonName::Reducing => reducing::LESSON,
        LessonName::Corners => corners::LESSON,
        LessonName::Counting => counting::LESSON,
        LessonName::Guessing => guessing::LESSON,
        LessonName::Speed => speed::LESSON,
    }
}
