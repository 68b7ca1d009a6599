use crate::Game;
use crate::Mouse::{Left, Right};
use crate::Step::{Down, To, Up};
use minesweeper_core::Pos;

/// The cells that the first lesson leaves to the player, in an order in which each can be proved safe.
pub const FIRST_LESSON_REST: [Pos; 13] = [
    at(0, 3),
    at(0, 4),
    at(0, 5),
    at(8, 2),
    at(8, 3),
    at(7, 3),
    at(7, 4),
    at(8, 4),
    at(6, 5),
    at(6, 6),
    at(7, 5),
    at(8, 5),
    at(8, 6),
];

/// Taking lessons.
impl Game {
    /// Waits until something in the window says `words`, among others.
    #[track_caller]
    pub fn expect_words(&self, words: &str) {
        self.until(&format!("{words:?}"), |page| page.controls().any(|node| node.name.contains(words)));
    }

    /// Takes up the offer of a first launch, and plays that lesson by mouse until it offers the next, or a game.
    pub fn take_first_lesson(&self) {
        self.click("Teach me");
        self.expect_words("The green cell: Row 5, column 5");
        self.open(at(4, 4));
        for words in ["An empty cell has no mine next to it", "A number counts the mines"] {
            self.expect_words(words);
            self.click("Next");
        }
        self.expect_words("Put a flag on it");
        self.click_cells(Right, &[at(1, 2)]);
        self.expect_words("That makes A safe");
        self.open(at(0, 2));
        self.expect_words("Double-click the circled number");
        self.gesture(&[To(at(2, 3)), Down(Left), Up(Left), Down(Left), Up(Left)]);
        self.expect_words("Finish the board");
        self.click_cells(Left, &FIRST_LESSON_REST);
        self.expect_words("You won");
    }
}

const fn at(x: u16, y: u16) -> Pos {
    Pos::new(x, y)
}
