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
