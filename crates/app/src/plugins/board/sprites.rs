//! A theme's cell art, rasterised at exactly the size it is shown.

use minesweeper_core::{Cell, Size};
use minesweeper_ui::NumberAids;
use resvg::tiny_skia::{self, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Node, Options, Tree};
use slint::{Color, SharedString};
use std::collections::HashMap;

macro_rules! art {
    ($theme:literal, $sheet:literal) => {
        (
            $theme,
            include_str!(concat!("../../../../../assets/themes/", $sheet, ".svg")),
            include_str!(concat!("../../../../../assets/themes/", $theme, ".css")),
        )
    };
}

/// Each theme's id, its sheet of parts, and the stylesheet that colours them.
const ART: [(&str, &str, &str); 4] =
    [art!("light", "modern"), art!("dark", "modern"), art!("classic", "retro"), art!("contrast", "modern")];

/// The side of one part on a sheet.
const PART: f32 = 32.0;
const DIGITS: [&str; 9] = ["", "n1", "n2", "n3", "n4", "n5", "n6", "n7", "n8"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Cell(Cell),
    Pressed,
    /// After a loss, a safe cell that was never opened.
    Unopened(u8),
    /// A number that has all its flags.
    Dimmed(u8),
    /// A number that has too many.
    OverFlagged(u8),
}

#[derive(PartialEq)]
pub struct Style {
    pub theme: SharedString,
    /// A cell's side, in device pixels.
    pub side: u32,
    pub backing: Color,
}

pub struct Sprites {
    pub style: Style,
    sheet: Tree,
    drawn: HashMap<Sprite, Vec<u8>>,
}

impl Sprite {
    /// An open number. `flags` counts those around it, and is called only if an aid needs that.
    pub fn number(number: u8, aids: &NumberAids, flags: impl FnOnce() -> u8) -> Self {
        if *aids == NumberAids::default() {
            return Self::Cell(Cell::Open(number));
        }
        match number.checked_sub(flags()) {
            None if aids.marks_excess => Self::OverFlagged(number),
            Some(0) if aids.dims => Self::Dimmed(number),
            Some(left) if aids.counts_down => Self::Cell(Cell::Open(left)),
            _ => Self::Cell(Cell::Open(number)),
        }
    }
}

impl Style {
    pub fn is_opaque(&self) -> bool {
        self.backing.alpha() == u8::MAX
    }
}

impl Sprites {
    pub fn new(style: Style) -> Self {
        let (_, svg, css) = ART.into_iter().find(|(id, ..)| style.theme == *id).unwrap_or(ART[0]);
        let options = Options { style_sheet: Some(css.to_owned()), ..Options::default() };
        let sheet = Tree::from_str(svg, &options).expect("the built-in sheets are valid SVG");
        Self { style, sheet, drawn: HashMap::new() }
    }

    pub fn prepare(&mut self) {
        let marks = [Sprite::Pressed, Sprite::Cell(Cell::Flagged), Sprite::Cell(Cell::Question)];
        for sprite in marks.into_iter().chain((0..=3).map(|number| Sprite::Cell(Cell::Open(number)))) {
            self.pixels(sprite);
        }
    }

    /// Copies the sprites of a block of cells, in reading order, into its picture.
    pub fn stamp(&mut self, size: Size, cells: impl Iterator<Item = Sprite>, picture: &mut [u8]) {
        let side = self.style.side as usize;
        let cell_bytes = picture.len() / size.cells().max(1) / side;
        let line_bytes = cell_bytes * usize::from(size.width);
        for (pos, sprite) in size.positions().zip(cells) {
            let corner = usize::from(pos.y) * side * line_bytes + usize::from(pos.x) * cell_bytes;
            let lines = picture[corner..].chunks_mut(line_bytes);
            for (line, source) in lines.zip(self.pixels(sprite).chunks(cell_bytes)) {
                line[..cell_bytes].copy_from_slice(source);
            }
        }
    }

    /// RGB if the style is opaque, and otherwise premultiplied RGBA.
    fn pixels(&mut self, sprite: Sprite) -> &[u8] {
        self.drawn.entry(sprite).or_insert_with(|| {
            let channels = if self.style.is_opaque() { 3 } else { 4 };
            let picture = compose(&self.sheet, &self.style, sprite);
            picture.data().chunks(4).flat_map(|pixel| &pixel[..channels]).copied().collect()
        })
    }
}

/// The parts of a sprite from the bottom up, each with its opacity.
fn layers(sprite: Sprite) -> Vec<(&'static str, f32)> {
    let solid = |parts: &[&'static str]| parts.iter().map(|&part| (part, 1.0)).collect();
    match sprite {
        Sprite::Pressed => solid(&["pressed"]),
        Sprite::Unopened(number) => {
            vec![("open", 1.0), ("covered", 0.3), (DIGITS[usize::from(number)], 0.55)]
        }
        Sprite::Dimmed(number) => vec![("open", 1.0), (DIGITS[usize::from(number)], 0.3)],
        Sprite::OverFlagged(number) => solid(&["open", "excess", DIGITS[usize::from(number)]]),
        Sprite::Cell(Cell::Covered) => solid(&["covered"]),
        Sprite::Cell(Cell::Flagged) => solid(&["covered", "flag"]),
        Sprite::Cell(Cell::Question) => solid(&["covered", "question"]),
        Sprite::Cell(Cell::Open(number)) => solid(&["open", DIGITS[usize::from(number)]]),
        Sprite::Cell(Cell::Mine) => solid(&["open", "mine"]),
        Sprite::Cell(Cell::Exploded) => solid(&["exploded"]),
        Sprite::Cell(Cell::WrongFlag) => solid(&["covered", "flag", "cross"]),
    }
}

fn compose(sheet: &Tree, style: &Style, sprite: Sprite) -> Pixmap {
    let blank = Pixmap::new(style.side, style.side).expect("a cell is at least one pixel across");
    let mut picture = blank.clone();
    let under = style.backing.to_argb_u8();
    picture.fill(tiny_skia::Color::from_rgba8(under.red, under.green, under.blue, under.alpha));
    for (id, opacity) in layers(sprite) {
        let Some(part) = sheet.node_by_id(id) else { continue };
        let mut layer = blank.clone();
        render(part, &mut layer);
        picture.draw_pixmap(
            0,
            0,
            layer.as_ref(),
            &PixmapPaint { opacity, ..PixmapPaint::default() },
            Transform::identity(),
            None,
        );
    }
    picture
}

fn render(part: &Node, onto: &mut Pixmap) -> Option<()> {
    // resvg moves a node's bounding box to the origin, but it is the part's square that belongs there.
    let bounds = part.abs_layer_bounding_box()?;
    let scale = onto.width() as f32 / PART;
    let placing =
        Transform::from_scale(scale, scale).pre_translate(bounds.x() - part.abs_transform().tx, bounds.y());
    resvg::render_node(part, placing, &mut onto.as_mut())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn see_through(theme: &str) -> Sprites {
        Sprites::new(Style { theme: theme.into(), side: 32, backing: Color::default() })
    }

    /// The relative luminance of each pixel, as WCAG defines it, over a grey `behind`.
    fn luminances(sprites: &mut Sprites, sprite: Sprite, behind: f32) -> Vec<f32> {
        let pixels = sprites.pixels(sprite).as_chunks().0;
        let luminance = |&[r, g, b, a]: &[u8; 4]| {
            let linear = |channel: u8| match (f32::from(channel) + behind * f32::from(!a)) / 255.0 {
                dark @ ..=0.04045 => dark / 12.92,
                light => ((light + 0.055) / 1.055).powf(2.4),
            };
            0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
        };
        pixels.iter().map(luminance).collect()
    }

    fn contrast(a: f32, b: f32) -> f32 {
        (a.max(b) + 0.05) / (a.min(b) + 0.05)
    }

    #[test]
    fn digits_have_contrast_over_any_picture() {
        for (theme, behind) in
            ["light", "dark", "contrast"].into_iter().flat_map(|theme| [(theme, 0.0), (theme, 1.0)])
        {
            let mut sprites = see_through(theme);
            let floor = luminances(&mut sprites, Sprite::Cell(Cell::Open(0)), behind);
            for number in 1..=8 {
                let digit = luminances(&mut sprites, Sprite::Cell(Cell::Open(number)), behind);
                let legible =
                    digit.iter().zip(&floor).filter(|&(&ink, &floor)| contrast(ink, floor) >= 4.5).count();
                assert!(legible >= 25, "{number} in {theme} over {behind} has {legible} pixels at 4.5:1");
            }
        }
    }

    #[test]
    fn every_state_is_distinct_in_greyscale() {
        let marks =
            [Cell::Covered, Cell::Flagged, Cell::Question, Cell::Mine, Cell::Exploded, Cell::WrongFlag];
        let cells: Vec<Cell> = marks.into_iter().chain((0..=8).map(Cell::Open)).collect();
        for (theme, ..) in ART {
            let mut sprites = see_through(theme);
            let greys: Vec<_> =
                cells.iter().map(|&cell| luminances(&mut sprites, Sprite::Cell(cell), 0.5)).collect();
            for (first, second) in
                (0..cells.len()).flat_map(|first| (0..first).map(move |second| (first, second)))
            {
                let differing =
                    greys[first].iter().zip(&greys[second]).filter(|&(&a, &b)| contrast(a, b) >= 1.7).count();
                assert!(
                    differing >= 12,
                    "{:?} and {:?} in {theme} differ in {differing} pixels",
                    cells[first],
                    cells[second]
                );
            }
        }
    }
}
