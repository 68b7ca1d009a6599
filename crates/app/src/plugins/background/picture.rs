//! Reads pictures and fits them to the window. All of it runs off the UI thread.

use crate::present::cause;
use image::imageops::{self, FilterType};
use image::math::Rect;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};
use minesweeper_files::read_limited;
use minesweeper_ui::Cause;
use resvg::{tiny_skia, usvg};
use slint::{Color, PhysicalSize, Rgb8Pixel, SharedPixelBuffer};
use std::{io::Cursor, path::Path};

const MOST_BYTES: u64 = 128 << 20;
const MOST_DECODED_BYTES: u64 = 640 << 20;
/// A photo is kept no larger than this, however large its file was.
const LONGEST_SIDE: u32 = 2560;

/// The scenery is drawn in bands of about this many pixels. A whole canvas would set the game's peak memory.
const BAND_PIXELS: u32 = 24_000;
const SCENERY: &str = include_str!("../../../../../assets/art/scenery.svg");

pub fn load(file: &Path) -> Result<RgbaImage, Cause> {
    let bytes = read_limited(file, MOST_BYTES).map_err(|error| cause::of_io(error.kind()))?;
    match image::guess_format(&bytes) {
        _ if bytes.is_empty() => Err(Cause::Empty),
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => decode(&bytes, format),
        _ => Err(Cause::NotPicture),
    }
}

fn decode(bytes: &[u8], format: ImageFormat) -> Result<RgbaImage, Cause> {
    let cause = |error| match error {
        ImageError::Limits(_) => Cause::TooLarge,
        // The JPEG decoder reports some of what it lacks, such as 12-bit colour, as an error in decoding that says so.
        error if matches!(error, ImageError::Unsupported(_)) || error.to_string().contains("supported") => {
            Cause::UnsupportedPicture
        }
        _ => Cause::Damaged,
    };
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(cause)?;
    if decoder.total_bytes() > MOST_DECODED_BYTES {
        return Err(Cause::TooLarge);
    }
    let orientation = decoder.orientation().map_err(cause)?;
    let mut photo = DynamicImage::from_decoder(decoder).map_err(cause)?;
    if photo.width().max(photo.height()) > LONGEST_SIDE {
        photo = photo.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    photo.apply_orientation(orientation);
    Ok(photo.into_rgba8())
}

/// The middle of the photo, filling `size`, over the colour `under`.
pub fn cover(photo: &RgbaImage, size: PhysicalSize, under: Color) -> Option<SharedPixelBuffer<Rgb8Pixel>> {
    let scale = (photo.width() as f32 / size.width as f32).min(photo.height() as f32 / size.height as f32);
    let side = |wanted: u32, most: u32| ((wanted as f32 * scale) as u32).clamp(1, most);
    let (width, height) = (side(size.width, photo.width()), side(size.height, photo.height()));
    let middle =
        imageops::crop_imm(photo, (photo.width() - width) / 2, (photo.height() - height) / 2, width, height);
    let scaled = (size.width > 0 && size.height > 0)
        .then(|| imageops::resize(&*middle, size.width, size.height, FilterType::Triangle))?;
    let mut pixels = SharedPixelBuffer::new(size.width, size.height);
    flatten(scaled.as_raw(), under, pixels.make_mut_slice());
    Some(pixels)
}

/// These strips of the built-in picture, as it fills `size`. An empty strip has none.
pub fn scenery(
    size: PhysicalSize,
    strips: &[Rect],
    under: Color,
) -> Vec<Option<SharedPixelBuffer<Rgb8Pixel>>> {
    let Ok(tree) = usvg::Tree::from_str(SCENERY, &usvg::Options::default()) else { return Vec::new() };
    let (width, height) = (size.width as f32, size.height as f32);
    let scale = (width / tree.size().width()).max(height / tree.size().height());
    let (left, top) =
        ((width - tree.size().width() * scale) / 2.0, (height - tree.size().height() * scale) / 2.0);
    let draw = |strip: &Rect| {
        let rows = BAND_PIXELS.div_ceil(strip.width.max(1)).min(strip.height);
        let mut band = tiny_skia::Pixmap::new(strip.width, rows)?;
        let mut pixels = SharedPixelBuffer::new(strip.width, strip.height);
        let bands = pixels.make_mut_slice().chunks_mut(band.pixels().len());
        for (row, pixels) in (strip.y..).step_by(rows as usize).zip(bands) {
            band.fill(tiny_skia::Color::from_rgba8(under.red(), under.green(), under.blue(), u8::MAX));
            let placing = tiny_skia::Transform::from_scale(scale, scale)
                .post_translate(left - strip.x as f32, top - row as f32);
            resvg::render(&tree, placing, &mut band.as_mut());
            flatten(band.data(), under, pixels);
        }
        Some(pixels)
    };
    strips.iter().map(draw).collect()
}

/// Opaque pixels are drawn without blending, which every frame gains from.
fn flatten(rgba: &[u8], under: Color, pixels: &mut [Rgb8Pixel]) {
    for (pixel, &[r, g, b, a]) in pixels.iter_mut().zip(rgba.as_chunks().0) {
        let mix = |over: u8, under: u8| {
            ((u16::from(over) * u16::from(a) + u16::from(under) * u16::from(!a)) / 255) as u8
        };
        *pixel = Rgb8Pixel::new(mix(r, under.red()), mix(g, under.green()), mix(b, under.blue()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::{ImageEncoder, RgbImage, codecs::jpeg::JpegEncoder};

    fn load_bytes(bytes: &[u8]) -> Result<RgbaImage, Cause> {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("照片.png");
        std::fs::write(&file, bytes).unwrap();
        load(&file)
    }

    /// White on the left and black on the right, with EXIF that says to turn it clockwise.
    fn sideways_jpeg(width: u32, height: u32) -> Vec<u8> {
        let photo = RgbImage::from_fn(width, height, |x, _| [if x < width / 2 { 255 } else { 0 }; 3].into());
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        encoder
            .set_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec())
            .unwrap();
        encoder.encode_image(&photo).unwrap();
        bytes
    }

    #[test]
    fn a_strip_of_the_scenery_is_that_part_of_the_whole() {
        let (size, under) = (PhysicalSize::new(300, 200), Color::from_rgb_u8(250, 250, 250));
        let strip = |x, y, width, height| Rect { x, y, width, height };
        let strips = [strip(0, 0, 300, 200), strip(210, 70, 80, 110), strip(0, 70, 0, 110)];
        let [Some(whole), Some(part), None] = &scenery(size, &strips, under)[..] else {
            panic!("two strips")
        };
        // The smoothing of edges differs a little, so the strip must fit its own place better than those around it.
        let misfit = |(x, y): (usize, usize)| {
            let rows = whole.as_bytes().chunks(300 * 3).skip(y).flat_map(|row| &row[3 * x..][..3 * 80]);
            part.as_bytes()
                .iter()
                .zip(rows)
                .map(|(part, whole)| u32::from(part.abs_diff(*whole)))
                .sum::<u32>()
        };
        let (own, around) = (misfit((210, 70)), [(209, 70), (211, 70), (210, 69), (210, 71)].map(misfit));
        assert!(around.iter().all(|&other| other > 4 * own), "{own} against {around:?}");
    }

    #[test]
    fn a_large_photo_is_scaled_down_and_stood_upright() {
        let photo = load_bytes(&sideways_jpeg(2 * LONGEST_SIDE, 32)).unwrap();
        assert_eq!(photo.dimensions(), (16, LONGEST_SIDE));
        assert!(photo[(8, 10)][0] > 240 && photo[(8, LONGEST_SIDE - 10)][0] < 15);
    }

    #[test]
    fn a_kind_of_jpeg_that_cannot_be_shown_is_not_called_damaged() {
        let plain = sideways_jpeg(16, 16);
        let frame = plain.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
        // Arithmetic coding, plain and progressive, a hierarchical picture, and 12 bits to a sample.
        for (marker, bits) in [(0xC9, 8), (0xCA, 8), (0xC5, 8), (0xC1, 12)] {
            let mut bytes = plain.clone();
            bytes[frame + 1] = marker;
            bytes[frame + 4] = bits;
            assert_eq!(load_bytes(&bytes).err(), Some(Cause::UnsupportedPicture), "{marker:X}");
        }
    }

    #[test]
    fn a_bad_file_has_its_cause() {
        assert_eq!(load_bytes(b"").err(), Some(Cause::Empty));
        assert_eq!(load_bytes(b"GIF89a and so on").err(), Some(Cause::NotPicture));
        assert_eq!(load_bytes(&sideways_jpeg(16, 16)[..60]).err(), Some(Cause::Damaged));
        assert_eq!(load(Path::new("no such picture.png")).err(), Some(Cause::Missing));
    }
}
