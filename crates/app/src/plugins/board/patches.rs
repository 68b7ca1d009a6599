//! Paints the cells in view into small images.
//!
//! An element per cell would cost time in every frame, and one image for the whole view would be
//! drawn again for every click. Patches are fixed to the board, so scrolling reuses them.
//!
//! Even a patch takes a while to paint, so a move is first shown by a touch-up: an image of only
//! the cells that changed, laid over the patches until they are next painted.

use super::Camera;
use super::sprites::{Sprite, Sprites, Style};
use crate::present;
use minesweeper_core::{Pos, Size, bounds};
use minesweeper_ui::{BoardArea, Patch};
use slint::{Image, Model, ModelRc, SharedPixelBuffer, VecModel};
use std::{ops::Range, rc::Rc};

/// About how many device pixels a patch is across.
const PATCH_PIXELS: u32 = 192;
/// A move that changes a larger block of cells goes straight into the patches.
const MOST_TOUCHED_UP: usize = 25;

#[derive(Default)]
pub struct Patches {
    shown: Rc<VecModel<Patch>>,
    /// What each row of `shown` was painted from.
    painted: Vec<Painted>,
    sprites: Option<Sprites>,
}

#[derive(PartialEq)]
struct Painted {
    corner: Pos,
    size: Size,
    cells: Vec<Sprite>,
}

impl Patches {
    pub fn model(&self) -> ModelRc<Patch> {
        self.shown.clone().into()
    }

    /// Draws the sprites that a game's first moves need, so that those moves are as quick as any.
    pub fn prepare(&mut self) {
        self.sprites.iter_mut().for_each(Sprites::prepare);
    }

    /// The block of cells that differ from their patches, if it is small and would hide what is under it.
    pub fn touch_up(&mut self, sprite_at: impl Fn(Pos) -> Sprite) -> Option<Patch> {
        let sprites = self.sprites.as_mut().filter(|sprites| sprites.style.is_opaque())?;
        let cells =
            self.painted.iter().flat_map(|patch| positions(patch.corner, patch.size).zip(&patch.cells));
        let changed = cells.filter(|&(pos, &painted)| sprite_at(pos) != painted);
        let Some((first, last)) = bounds(changed.map(|(pos, _)| pos)) else { return Some(Patch::default()) };
        let size = Size::new(last.x - first.x + 1, last.y - first.y + 1);
        (size.cells() <= MOST_TOUCHED_UP).then(|| Patch {
            place: present::place(first),
            image: draw(&Painted::new(first, size, sprite_at), sprites),
        })
    }

    pub fn paint(&mut self, camera: &Camera, area: &BoardArea, sprite_at: impl Fn(Pos) -> Sprite) {
        let style = Style { theme: area.theme.clone(), side: camera.cell(), backing: area.backing };
        let sprites = match &mut self.sprites {
            Some(sprites) if sprites.style == style => sprites,
            outdated => {
                self.painted.clear();
                outdated.insert(Sprites::new(style))
            }
        };
        let mut wanted = patches_in_view(camera, sprite_at);
        // Patches that are still right keep their rows, and the others take the rows that are left.
        let mut free_rows = Vec::new();
        for (row, old) in self.painted.iter().enumerate() {
            match wanted.iter().position(|patch| patch == old) {
                Some(same) => drop(wanted.swap_remove(same)),
                None => free_rows.push(row),
            }
        }
        let mut free_rows = free_rows.into_iter();
        for patch in wanted {
            // Most of a board is covered or empty, and patches that look alike share their pixels.
            let twin =
                self.painted.iter().position(|old| (old.size, &old.cells) == (patch.size, &patch.cells));
            let twin = twin.and_then(|row| self.shown.row_data(row));
            let image = twin.map_or_else(|| draw(&patch, sprites), |twin| twin.image);
            let image = Patch { place: present::place(patch.corner), image };
            let row = free_rows.next().unwrap_or(self.painted.len());
            if row < self.shown.row_count() {
                self.shown.set_row_data(row, image)
            } else {
                self.shown.push(image)
            }
            if row < self.painted.len() { self.painted[row] = patch } else { self.painted.push(patch) }
        }
        for row in (self.painted.len()..self.shown.row_count()).rev() {
            self.shown.remove(row);
        }
        for row in free_rows.rev() {
            self.shown.remove(row);
            self.painted.remove(row);
        }
    }
}

impl Painted {
    fn new(corner: Pos, size: Size, sprite_at: impl Fn(Pos) -> Sprite) -> Self {
        Self { corner, size, cells: positions(corner, size).map(sprite_at).collect() }
    }
}

fn positions(corner: Pos, size: Size) -> impl Iterator<Item = Pos> {
    size.positions().map(move |pos| Pos::new(corner.x + pos.x, corner.y + pos.y))
}

/// The patches that the view touches, as they should be now.
fn patches_in_view(camera: &Camera, sprite_at: impl Fn(Pos) -> Sprite) -> Vec<Painted> {
    let side = PATCH_PIXELS.div_ceil(camera.cell()) as u16;
    let corners = |cells: Range<u16>| (cells.start / side * side..cells.end).step_by(side.into());
    let (board, (columns, rows)) = (camera.board(), camera.visible());
    let patch = |corner: Pos| {
        let size = Size::new(side.min(board.width - corner.x), side.min(board.height - corner.y));
        Painted::new(corner, size, &sprite_at)
    };
    corners(rows).flat_map(|y| corners(columns.clone()).map(move |x| Pos::new(x, y))).map(patch).collect()
}

fn draw(patch: &Painted, sprites: &mut Sprites) -> Image {
    let side = sprites.style.side;
    let (width, height) = (u32::from(patch.size.width) * side, u32::from(patch.size.height) * side);
    if sprites.style.is_opaque() {
        let mut pixels = SharedPixelBuffer::new(width, height);
        sprites.stamp(patch.size, patch.cells.iter().copied(), pixels.make_mut_bytes());
        Image::from_rgb8(pixels)
    } else {
        let mut pixels = SharedPixelBuffer::new(width, height);
        sprites.stamp(patch.size, patch.cells.iter().copied(), pixels.make_mut_bytes());
        Image::from_rgba8_premultiplied(pixels)
    }
}
