use crate::{Game, Mouse, Pixel, Rect, mouse::move_to};
use minesweeper_core::{Action, Cell, Layout, Pos};

/// A part of a mouse gesture.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// Moves to a cell.
    To(Pos),
    /// Moves out of the board, to the window's corner.
    OffBoard,
    /// Moves out of the window.
    OffWindow,
    /// Presses a button.
    Down(Mouse),
    /// Releases a button.
    Up(Mouse),
}

/// The cells whose opening wins a game that began at `first`.
pub fn cells_to_open(layout: &Layout, first: Pos) -> Vec<Pos> {
    let mut game = minesweeper_core::Game::new(layout.clone());
    game.play(Action::Open.at(first));
    let mut cells: Vec<Pos> = layout.size().positions().filter(|&pos| !layout.is_mine(pos)).collect();
    cells.sort_by_key(|&pos| layout.number(pos));
    cells.retain(|&pos| {
        let was_covered = game.cell(pos) == Cell::Covered;
        game.play(Action::Open.at(pos));
        was_covered
    });
    cells
}

/// Playing on the board.
impl Game {
    /// Waits for these cells, in the symbols of [`Page::board`](crate::Page::board).
    #[track_caller]
    pub fn expect_board(&self, rows: &str) {
        let board = rows.split_whitespace().collect::<Vec<_>>().join("\n");
        self.until(&format!("the board\n{board}"), |page| page.board() == board);
    }

    /// Waits until a cell shows `symbol`.
    #[track_caller]
    pub fn expect_cell(&self, at: Pos, symbol: char) {
        self.until(&format!("{symbol} at {at}"), |page| page.symbol(at) == Some(symbol));
    }

    /// Where cells are in the window.
    #[track_caller]
    pub fn cell_bounds(&self, cells: &[Pos]) -> Vec<Rect> {
        self.locate("the cells", |page| cells.iter().map(|&at| self.bounds_of(page.cell(at)?)).collect())
    }

    /// Clicks cells in turn, as fast as can be.
    #[track_caller]
    pub fn click_cells(&self, button: Mouse, cells: &[Pos]) {
        self.xdotool(
            &self.cell_bounds(cells).iter().map(|cell| button.click(cell.centre())).collect::<String>(),
        );
    }

    /// Clicks a cell with the left button.
    #[track_caller]
    pub fn open(&self, at: Pos) {
        self.click_cells(Mouse::Left, &[at]);
    }

    /// Clicks a cell with the right button.
    #[track_caller]
    pub fn mark(&self, at: Pos) {
        self.click_cells(Mouse::Right, &[at]);
    }

    /// Makes a gesture, as fast as can be.
    pub fn gesture(&self, steps: &[Step]) {
        let command = |step: &Step| match *step {
            Step::To(pos) => move_to(self.cell_bounds(&[pos])[0].centre()),
            Step::OffBoard => move_to(Pixel { x: 2, y: self.window().last().y - 2 }),
            Step::OffWindow => "mousemove 0 0".into(),
            Step::Down(button) => format!("mousedown {}", button as u8),
            Step::Up(button) => format!("mouseup {}", button as u8),
        };
        self.xdotool(&steps.iter().map(command).collect::<Vec<_>>().join(" "));
    }

    /// Opens the first cell, and learns the mines from the saved game, which leaves the game ranked.
    pub fn begin(&self, first: Pos) -> Layout {
        self.open(first);
        let shown =
            self.look("the first cell", |page| page.symbol(first)?.is_ascii_digit().then(|| page.board()));
        // The saved game on disk may still be the previous one, so wait for one with this opening.
        self.desktop.home.saved_game(|saved| opening(&saved.layout, first) == shown).layout
    }

    /// Wins a game that has not begun, with the mouse.
    pub fn win(&self) -> Layout {
        let first = Pos::new(0, 0);
        let layout = self.begin(first);
        self.click_cells(Mouse::Left, &cells_to_open(&layout, first));
        self.expect("You win!");
        layout
    }
}

/// The board after its first click, as [`Page::board`](crate::Page::board) would give it.
fn opening(layout: &Layout, first: Pos) -> String {
    let mut game = minesweeper_core::Game::new(layout.clone());
    game.play(Action::Open.at(first));
    // A position's first line is its size.
    game.position().to_string().lines().skip(1).collect::<Vec<_>>().join("\n")
}
