//! A few cells as one picture, for pages that show what the board looks like.

use super::sprites::{Sprite, Sprites, Style};
use minesweeper_core::Cell;
use minesweeper_ui::CellPicture;
use slint::{Image, Rgb8Pixel, SharedPixelBuffer};

pub fn draw(CellPicture { rows, theme, side, backing }: CellPicture) -> Image {
    let rows = Vec::from_iter(rows.split_whitespace());
    let (columns, side) = (rows.iter().map(|row| row.len()).max().unwrap_or(0), side.max(1) as usize);
    let mut sprites = Sprites::new(Style { theme, side: side as u32, backing: backing.with_alpha(1.0) });
    let mut picture =
        SharedPixelBuffer::<Rgb8Pixel>::new((columns * side) as u32, (rows.len() * side) as u32);
    let line = side * size_of::<Rgb8Pixel>();
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.bytes().enumerate() {
            for (within, pixels) in sprites.pixels(Sprite::Cell(cell(symbol))).chunks(line).enumerate() {
                let start = ((y * side + within) * columns + x) * line;
                picture.make_mut_bytes()[start..start + line].copy_from_slice(pixels);
            }
        }
    }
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
