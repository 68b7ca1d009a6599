//! Boards that begin in the middle of play.

use crate::{Action, Cell, Effect, Game, Layout, Level, Move, Position, Seen};

impl Game {
    /// A board that shows `position`, possible or not. It has no mines, so nothing opens.
    pub fn showing(position: &Position) -> Self {
        let mut game = Self::undealt(Level::of_board(position.size(), position.mines()));
        for pos in position.size().positions() {
            let cell = match position.cell(pos) {
                Seen::Covered => Cell::Covered,
                Seen::Flagged => Cell::Flagged,
                Seen::Open(number) => Cell::Open(number.min(8)),
            };
            game.set(pos, cell);
        }
        game
    }

    /// A board with these mines that shows exactly `position`, or `None` if they disagree.
    pub fn in_position(layout: Layout, position: &Position) -> Option<Self> {
        agrees(&layout, position).then(|| Self { layout: Some(layout), ..Self::showing(position) })
    }

    /// Plays the moves that lead to `position`, and tells `each` of them. An open zero floods.
    pub(crate) fn reach(layout: Layout, position: &Position, mut each: impl FnMut(Move)) -> Option<Self> {
        let mut game = agrees(&layout, position).then(|| Self::new(layout))?;
        let cells = || position.size().positions();
        let flags = cells().filter(|&pos| position.cell(pos) == Seen::Flagged);
        let numbers = cells().filter(|&pos| matches!(position.cell(pos), Seen::Open(_)));
        for played in flags.map(|pos| Action::Flag.at(pos)).chain(numbers.map(|pos| Action::Open.at(pos))) {
            if game.play(played) != Effect::Nothing {
                each(played);
            }
        }
        Some(game)
    }
}

fn agrees(layout: &Layout, position: &Position) -> bool {
    let fits = |pos| match position.cell(pos) {
        Seen::Open(number) => layout.number(pos) == Some(number),
        Seen::Covered | Seen::Flagged => true,
    };
    layout.level() == Level::of_board(position.size(), position.mines())
        && layout.size().positions().all(fits)
}
