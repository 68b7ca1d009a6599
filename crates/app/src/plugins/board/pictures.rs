//! A few cells as one picture, for pages that show what the board looks like.

use super::sprites::{Sprite, Sprites, Style};
use minesweeper_core::{Cell, Pos, Size};
use minesweeper_ui::CellPicture;
use slint::{Image, Rgb8Pixel, SharedPixelBuffer};

pub fn draw(CellPicture { rows, theme, side, backing, aids }: CellPicture) -> Image {
    let rows = Vec::from_iter(rows.split_whitespace().map(str::as_bytes));
    let size = Size::new(rows.first().map_or(0, |row| row.len()) as u16, rows.len() as u16);
    let cell_at = |pos: Pos| cell(rows[usize::from(pos.y)][usize::from(pos.x)]);
    let flags_around =
        |pos| size.neighbours(pos).filter(|&near| cell_at(near) == Cell::Flagged).count() as u8;

    let side = side.max(1) as u32;
    let mut sprites = Sprites::new(Style { theme, side, backing: backing.with_alpha(1.0) });
    let mut picture =
        SharedPixelBuffer::<Rgb8Pixel>::new(u32::from(size.width) * side, u32::from(size.height) * side);
    let cells = size.positions().map(|pos| match cell_at(pos) {
        Cell::Open(number) => Sprite::number(number, &aids, || flags_around(pos)),
        cell => Sprite::Cell(cell),
    });
    sprites.stamp(size, cells, picture.make_mut_bytes());
    Image::from_rgb8(picture)
}

fn cell(symbol: u8) -> Cell {
    match symbol {
        b'0'..=b'8' => Cell::Open(symbol - b'0'),
        b'F' => Cell::Flagged,
        b'*' => Cell::Mine,
        _ => Cell::Covered,
    }
}
