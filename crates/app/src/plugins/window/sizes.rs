//! How large the window should be for a board, and how large the interface for a window.

use minesweeper_core::Size;
use minesweeper_ui::Chrome;
use slint::LogicalSize;

/// What a 1366 × 768 screen leaves beside a title bar and a task bar.
pub const USUAL_ROOM: LogicalSize = LogicalSize::new(1340.0, 700.0);

const ROOMY_CELL: f32 = 40.0;
const ORDINARY_CELL: f32 = 32.0;
const CRAMPED_CELL: f32 = 19.0;

/// From the largest down. In eighths, so that the commonest lengths stay whole pixels.
const ZOOMS: [f32; 8] = [2.0, 1.875, 1.75, 1.625, 1.5, 1.375, 1.25, 1.125];

/// All that the window's size depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contents {
    pub board: Size,
    pub chosen_cell: Option<f32>,
    pub shows_panel: bool,
}

pub struct Sizes {
    pub contents: Contents,
    pub chrome: Chrome,
    pub smallest: LogicalSize,
}

impl Sizes {
    /// The window that just holds the board, as far as there is room on the screen.
    pub fn ideal(&self, room: LogicalSize) -> LogicalSize {
        let (size, limit) = match self.contents.chosen_cell {
            Some(cell) => (self.around(cell, self.zoom(room)), room),
            None => {
                let limit = lesser(room, USUAL_ROOM);
                (self.around(self.fitted_cell(limit), 1.0), limit)
            }
        };
        let size = lesser(size, limit);
        // In a window taller than wide, the panel would move under the board.
        let width =
            if self.contents.shows_panel { size.width.max(size.height).min(limit.width) } else { size.width };
        LogicalSize::new(width.max(self.smallest.width).ceil(), size.height.max(self.smallest.height).ceil())
    }

    /// The interface grows as far as the cells have grown, and as leaves room for them.
    pub fn zoom(&self, window: LogicalSize) -> f32 {
        let fits = |&zoom: &f32| {
            let scaled = |size: LogicalSize| LogicalSize::new(size.width * zoom, size.height * zoom);
            let grown_cell = self.natural_cell() * zoom;
            let needed = match self.contents.chosen_cell {
                Some(cell) if cell < grown_cell => return false,
                Some(cell) => self.around(cell, zoom),
                None => lesser(self.around(grown_cell, zoom), scaled(USUAL_ROOM)),
            };
            // Dialogs are made to fit the smallest window.
            [needed, scaled(self.smallest)].into_iter().all(|size| lesser(size, window) == size)
        };
        ZOOMS.into_iter().find(fits).unwrap_or(1.0)
    }

    /// What the panel, or the status line in its place, adds to the window.
    pub fn panel(&self, zoom: f32) -> LogicalSize {
        match self.contents.shows_panel {
            true => LogicalSize::new(self.chrome.panel_width * zoom, 0.0),
            false => LogicalSize::new(0.0, self.chrome.status_line * zoom),
        }
    }

    fn natural_cell(&self) -> f32 {
        let board = self.contents.board;
        if board.width.max(board.height) <= 10 { ROOMY_CELL } else { ORDINARY_CELL }
    }

    /// A board that would need tiny cells gets ordinary ones, and scrolls.
    fn fitted_cell(&self, room: LogicalSize) -> f32 {
        let candidates = (CRAMPED_CELL as u8..=self.natural_cell() as u8).rev().map(f32::from);
        let mut fitting =
            candidates.filter(|&cell| lesser(self.around(cell, 1.0), room) == self.around(cell, 1.0));
        fitting.next().unwrap_or(ORDINARY_CELL)
    }

    fn around(&self, cell: f32, zoom: f32) -> LogicalSize {
        let board = self.contents.board;
        let panel = self.panel(zoom);
        let cells_width = (f32::from(board.width) * cell).max(self.chrome.narrowest_board * zoom);
        LogicalSize::new(
            cells_width + self.chrome.around_board.width * zoom + panel.width,
            f32::from(board.height) * cell + self.chrome.around_board.height * zoom + panel.height,
        )
    }
}

pub fn lesser(one: LogicalSize, other: LogicalSize) -> LogicalSize {
    LogicalSize::new(one.width.min(other.width), one.height.min(other.height))
}
