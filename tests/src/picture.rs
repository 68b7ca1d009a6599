/// A pixel's place in a window or on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pixel {
    /// From the left.
    pub x: i32,
    /// From the top.
    pub y: i32,
}

/// A rectangle of device pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Its width.
    pub width: i32,
    /// Its height.
    pub height: i32,
}

/// What a part of the screen shows.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub(crate) width: usize,
    /// Red, green and blue, row by row.
    pub(crate) colours: Vec<[u8; 3]>,
}

impl Rect {
    /// The pixel in its middle.
    pub fn centre(self) -> Pixel {
        Pixel { x: self.x + self.width / 2, y: self.y + self.height / 2 }
    }

    /// Its top left pixel.
    pub fn first(self) -> Pixel {
        Pixel { x: self.x, y: self.y }
    }

    /// Its bottom right pixel.
    pub fn last(self) -> Pixel {
        Pixel { x: self.x + self.width - 1, y: self.y + self.height - 1 }
    }

    /// Whether all of `inner` is inside it.
    pub fn holds(self, inner: Self) -> bool {
        let (last, inner_last) = (self.last(), inner.last());
        self.x <= inner.x && self.y <= inner.y && inner_last.x <= last.x && inner_last.y <= last.y
    }
}

impl Picture {
    /// Each pixel's brightness, from 0 to 255.
    pub fn greys(&self) -> impl Iterator<Item = u32> {
        self.colours.iter().map(|colour| colour.map(u32::from)).map(|[r, g, b]| (2 * r + 7 * g + b) / 10)
    }

    /// The mean of its greys.
    pub fn brightness(&self) -> u32 {
        self.greys().sum::<u32>() / self.colours.len() as u32
    }

    /// The smallest rectangle around everything that is not black.
    pub fn lit_area(&self) -> Option<Rect> {
        let is_lit = |colour: &[u8; 3]| *colour != [0; 3];
        let rows = || self.colours.chunks(self.width);
        let left = rows().filter_map(|row| row.iter().position(is_lit)).min()? as i32;
        let right = rows().filter_map(|row| row.iter().rposition(is_lit)).max()? as i32;
        let top = (self.colours.iter().position(is_lit)? / self.width) as i32;
        let bottom = (self.colours.iter().rposition(is_lit)? / self.width) as i32;
        Some(Rect { x: left, y: top, width: right - left + 1, height: bottom - top + 1 })
    }

    pub(crate) fn to_ppm(&self) -> Vec<u8> {
        let header = format!("P6 {} {} 255\n", self.width, self.colours.len() / self.width);
        [header.as_bytes(), self.colours.as_flattened()].concat()
    }
}
