//! Numbers as pictures, copied from a strip of digits that is drawn once for each size.

use minesweeper_ui::DigitStyle;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};
use slint::{Image, SharedPixelBuffer};

const ROUND: &str = include_str!("../../../../../assets/art/digits/round.svg");
const SEGMENTS: &str = include_str!("../../../../../assets/art/digits/segments.svg");
/// What each strip shows, from the left.
const SYMBOLS: &str = "0123456789-";

#[derive(Default)]
pub struct Digits {
    style: DigitStyle,
    strip: Option<Pixmap>,
}

impl Digits {
    /// Only its alpha matters, since the theme colours it.
    pub fn draw(&mut self, number: i32, style: DigitStyle) -> Option<Image> {
        let text = if style.has_segments { format!("{number:03}") } else { number.to_string() };
        if self.style != style {
            *self = Self { strip: strip(&style), style };
        }
        let strip = self.strip.as_ref()?;
        let strip_bytes = strip.data().len() / strip.height() as usize;
        let digit_bytes = strip_bytes / SYMBOLS.len();
        let starts = text.chars().filter_map(|symbol| Some(SYMBOLS.find(symbol)? * digit_bytes));
        let lines = strip.data().chunks(strip_bytes);
        let pieces = lines.flat_map(|line| starts.clone().map(|start| &line[start..][..digit_bytes]));
        let width = self.style.width as u32 * text.len() as u32;
        let pixels =
            SharedPixelBuffer::clone_from_slice(&Vec::from_iter(pieces).concat(), width, strip.height());
        Some(Image::from_rgba8_premultiplied(pixels))
    }
}

fn strip(style: &DigitStyle) -> Option<Pixmap> {
    let svg = if style.has_segments { SEGMENTS } else { ROUND };
    let art = Tree::from_str(svg, &Options::default()).expect("the built-in digits are valid SVG");
    let mut strip = Pixmap::new(style.width as u32 * SYMBOLS.len() as u32, style.height as u32)?;
    let (across, down) =
        (strip.width() as f32 / art.size().width(), strip.height() as f32 / art.size().height());
    resvg::render(&art, Transform::from_scale(across, down), &mut strip.as_mut());
    Some(strip)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The alpha of each symbol's pixels, from the left.
    fn symbols(digits: &mut Digits, number: i32, has_segments: bool, width: usize) -> Vec<Vec<u8>> {
        let style = DigitStyle { has_segments, width: width as i32, height: 25 };
        let picture = digits.draw(number, style).unwrap().to_rgba8_premultiplied().unwrap();
        let count = picture.width() as usize / width;
        let lines = |place| picture.as_slice().chunks(width).skip(place).step_by(count);
        (0..count).map(|place| lines(place).flatten().map(|pixel| pixel.a).collect()).collect()
    }

    #[test]
    fn each_symbol_has_a_picture_of_its_own_wherever_it_stands() {
        let digits = &mut Digits::default();
        for (has_segments, width) in [(false, 14), (true, 14), (false, 17), (true, 24)] {
            let all = symbols(digits, -1_234_567_890, has_segments, width);
            assert_eq!(std::collections::BTreeSet::from_iter(&all).len(), SYMBOLS.len());
            assert_eq!(symbols(digits, 907, has_segments, width), [9, 10, 7].map(|place| all[place].clone()));
        }
    }

    #[test]
    fn only_segments_are_padded_to_three_places() {
        let count = |number, has_segments| symbols(&mut Digits::default(), number, has_segments, 14).len();
        assert_eq!([0, -5, 6000].map(|number| count(number, false)), [1, 2, 4]);
        assert_eq!([0, -5, 6000].map(|number| count(number, true)), [3, 3, 4]);
    }
}
