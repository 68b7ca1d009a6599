//! Which part of the board is in view, and how large. Everything here is in device pixels, so that
//! cells are equal and sharp at any scale factor.

use minesweeper_core::{Point, Pos, Size};
use minesweeper_ui::{BoardArea, Span, Viewport};
use std::ops::Range;

/// Cell sizes in logical pixels.
const SMALLEST_CELL: f32 = 14.0;
const SMALLEST_FITTED_CELL: f32 = 16.0;
const ORDINARY_CELL: f32 = 32.0;
const LARGEST_CELL: f32 = 96.0;

pub struct Camera {
    scale: f32,
    /// The cell size that the wheel or a pinch has zoomed to, in logical pixels.
    zoom: Option<f32>,
    cell: i32,
    across: Axis,
    down: Axis,
}

#[derive(Clone, Copy, Default)]
struct Axis {
    cells: u16,
    /// The area that the board is seen through, in the window.
    start: i32,
    length: i32,
    /// The point of the board that is in the middle of the area, in cells.
    middle: f32,
}

impl Camera {
    /// Follows the board. One of another size starts centred and unzoomed.
    pub fn show(&mut self, board: Size) -> &mut Self {
        if board != self.board() {
            self.zoom = None;
            (self.across, self.down) = (Axis::new(board.width), Axis::new(board.height));
        }
        self
    }

    /// Chooses the cells' size: the one zoomed to, else the one chosen, else the one that fits the room.
    pub fn size_cells(&mut self, area: &BoardArea, scale: f32) {
        self.scale = scale;
        let fitting = |room: f32, cells: u16| (room * scale + 0.5) as i32 / i32::from(cells.max(1));
        let fitting =
            fitting(area.room.width, self.across.cells).min(fitting(area.room.height, self.down.cells));
        self.cell = match self.zoom.or(Some(area.chosen_cell).filter(|&cell| cell > 0.0)) {
            Some(cell) => self.pixels(cell),
            None if fitting >= self.pixels(SMALLEST_FITTED_CELL) => fitting.min(self.pixels(LARGEST_CELL)),
            None => self.pixels(ORDINARY_CELL),
        };
    }

    /// Follows the area that the board is seen through.
    pub fn frame(&mut self, area: &BoardArea) {
        self.across.set_area(area.x * self.scale, area.width * self.scale);
        self.down.set_area(area.y * self.scale, area.height * self.scale);
        self.across.keep_board_in_view(self.cell);
        self.down.keep_board_in_view(self.cell);
    }

    pub fn publish_size(&self, viewport: &Viewport) {
        viewport.set_cell(self.cell as f32 / self.scale);
        viewport.set_columns(self.across.cells.into());
        viewport.set_rows(self.down.cells.into());
    }

    pub fn publish_view(&self, viewport: &Viewport, area: &BoardArea) {
        let (columns, rows) = self.visible();
        viewport.set_left(self.across.origin(self.cell) as f32 / self.scale - area.x);
        viewport.set_top(self.down.origin(self.cell) as f32 / self.scale - area.y);
        viewport.set_scrolls(self.across.scrolls(self.cell) || self.down.scrolls(self.cell));
        let (column, row) = (columns.start.into(), rows.start.into());
        viewport.set_visible(Span { column, row, columns: columns.len() as i32, rows: rows.len() as i32 });
    }

    pub fn board(&self) -> Size {
        Size::new(self.across.cells, self.down.cells)
    }

    pub fn cell(&self) -> u32 {
        self.cell as u32
    }

    /// The columns and the rows that can be seen, wholly or in part.
    pub fn visible(&self) -> (Range<u16>, Range<u16>) {
        (self.across.visible(self.cell), self.down.visible(self.cell))
    }

    /// The point of the board under a pixel of the window.
    pub fn point(&self, x: f32, y: f32) -> Point {
        match (self.across.units(x, self.cell), self.down.units(y, self.cell)) {
            (Some(x), Some(y)) if (Point { x, y }).cell(self.board()).is_some() => Point { x, y },
            _ => Point::OUTSIDE,
        }
    }

    pub fn scroll(&mut self, right: f32, down: f32) {
        self.across.middle += right / self.cell as f32;
        self.down.middle += down / self.cell as f32;
    }

    pub fn centre_on(&mut self, pos: Pos) {
        (self.across.middle, self.down.middle) = (f32::from(pos.x) + 0.5, f32::from(pos.y) + 0.5);
    }

    pub fn bring_into_view(&mut self, pos: Pos) {
        self.across.bring_into_view(pos.x, self.cell);
        self.down.bring_into_view(pos.y, self.cell);
    }

    /// Zooms about a pixel of the window.
    pub fn zoom_by(&mut self, factor: f32, (x, y): (f32, f32)) {
        let before = self.cell as f32;
        let zoom = (self.zoom.unwrap_or(before / self.scale) * factor).clamp(SMALLEST_CELL, LARGEST_CELL);
        self.zoom = Some(zoom);
        self.cell = self.pixels(zoom);
        let shift = 1.0 / before - 1.0 / self.cell as f32;
        self.across.middle += (x - self.across.centre()) * shift;
        self.down.middle += (y - self.down.centre()) * shift;
    }

    pub fn unzoom(&mut self) {
        self.zoom = None;
    }

    fn pixels(&self, logical: f32) -> i32 {
        ((logical * self.scale).round() as i32).max(1)
    }
}

impl Default for Camera {
    fn default() -> Self {
        Self { scale: 1.0, zoom: None, cell: 1, across: Axis::default(), down: Axis::default() }
    }
}

impl Axis {
    fn new(cells: u16) -> Self {
        Self { cells, middle: f32::from(cells) / 2.0, ..Self::default() }
    }

    fn set_area(&mut self, start: f32, length: f32) {
        self.start = start.round() as i32;
        self.length = ((start + length).round() as i32 - self.start).max(0);
    }

    fn centre(self) -> f32 {
        self.start as f32 + self.length as f32 / 2.0
    }

    /// Rounding may leave the area a pixel short of a board that fits.
    fn scrolls(self, cell: i32) -> bool {
        i32::from(self.cells) * cell > self.length + 1
    }

    /// Where the board's edge is in the window.
    fn origin(self, cell: i32) -> i32 {
        (self.centre() - self.middle * cell as f32).round() as i32
    }

    fn keep_board_in_view(&mut self, cell: i32) {
        let cells = f32::from(self.cells);
        let half_view = self.length as f32 / 2.0 / cell as f32;
        let margin = half_view.min(cells / 2.0);
        self.middle = self.middle.max(margin).min(cells - margin);
    }

    /// Keeps two cells around it in view too: the numbers beside it, and the cells that they count.
    fn bring_into_view(&mut self, index: u16, cell: i32) {
        let reach = (self.length as f32 / 2.0 / cell as f32 - 2.5).max(0.0);
        let target = f32::from(index) + 0.5;
        self.middle = self.middle.clamp(target - reach, target + reach);
    }

    fn visible(self, cell: i32) -> Range<u16> {
        let hidden = self.start - self.origin(cell);
        let index = |pixels: i32| pixels.div_euclid(cell).clamp(0, self.cells.into()) as u16;
        index(hidden)..index(hidden + self.length + cell - 1)
    }

    fn units(self, at: f32, cell: i32) -> Option<i32> {
        // A whole pixel that has been through logical coordinates may come back just short of itself.
        let pixel = (at + 0.01).floor() as i32;
        let is_in_area = (self.start..self.start + self.length).contains(&pixel);
        is_in_area.then(|| ((2 * (pixel - self.origin(cell)) + 1) * Point::PER_CELL).div_euclid(2 * cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera(board: Size, scale: f32) -> (Camera, BoardArea) {
        let room = minesweeper_ui::Extent { width: 963.0, height: 515.0 };
        let area = BoardArea { x: 16.0, y: 97.0, width: 963.0, height: 515.0, room, ..BoardArea::default() };
        let mut camera = Camera::default();
        camera.show(board).size_cells(&area, scale);
        camera.frame(&area);
        (camera, area)
    }

    #[test]
    fn every_column_takes_the_same_number_of_pixels_at_any_scale() {
        let board = Size::new(30, 16);
        for scale in [1.0, 1.25, 1.5, 2.0] {
            let (camera, _) = camera(board, scale);
            let mut widths = [0; 30];
            for pos in (0..2200).filter_map(|x| camera.point(x as f32 / scale * scale, 300.0).cell(board)) {
                widths[usize::from(pos.x)] += 1;
            }
            assert_eq!(widths, [(32.0 * scale) as u32; 30], "at scale {scale}");
        }
    }

    #[test]
    fn a_huge_board_opens_at_an_ordinary_size_and_scrolls_to_its_corners() {
        let (mut camera, area) = camera(Size::new(1000, 1000), 1.0);
        assert_eq!((camera.cell(), camera.visible()), (32, (484..516, 491..509)));
        camera.scroll(1e6, -1e6);
        camera.frame(&area);
        assert_eq!(camera.point(16.0 + 962.0, 97.0).cell(camera.board()), Some(Pos::new(999, 0)));
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        let (mut camera, area) = camera(Size::new(200, 200), 1.5);
        let under_pointer = |camera: &Camera| camera.point(300.0, 700.0).cell(camera.board());
        let before = under_pointer(&camera);
        camera.zoom_by(2.0, (300.0, 700.0));
        camera.frame(&area);
        assert_eq!((camera.cell(), under_pointer(&camera)), (96, before));
    }
}
