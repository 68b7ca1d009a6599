const LARGEST_POINTER: u32 = 64;

/// A smaller difference in brightness may be only the background picture, which shows through the board.
const FAINT: u32 = 20;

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

    /// What is left inside a border of this width.
    pub fn inset(self, by: i32) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2 * by, height: self.height - 2 * by }
    }

    /// Whether it shares a pixel with `other`.
    pub fn overlaps(self, other: Self) -> bool {
        let last = self.last();
        let other_last = other.last();
        self.x <= other_last.x && other.x <= last.x && self.y <= other_last.y && other.y <= last.y
    }

    /// Whether all of `inner` is inside it.
    pub fn holds(self, inner: Self) -> bool {
        let last = self.last();
        let inner_last = inner.last();
        self.x <= inner.x && self.y <= inner.y && inner_last.x <= last.x && inner_last.y <= last.y
    }
}

impl Picture {
    /// Each pixel's brightness, from 0 to 255.
    pub fn greys(&self) -> impl Iterator<Item = u32> {
        self.colours.iter().map(|colour| colour.map(u32::from)).map(|[r, g, b]| (2 * r + 7 * g + b) / 10)
    }

    /// A rectangle of it.
    pub fn part(&self, area: Rect) -> Self {
        let rows = self.colours.chunks(self.width).skip(area.y as usize).take(area.height as usize);
        let colours = rows.flat_map(|row| &row[area.x as usize..][..area.width as usize]).copied().collect();
        Self { width: area.width as usize, colours }
    }

    /// The red, green and blue of its top left pixel.
    pub fn first_colour(&self) -> [u8; 3] {
        self.colours[0]
    }

    /// The mean of its greys.
    pub fn brightness(&self) -> u32 {
        self.greys().sum::<u32>() / self.colours.len() as u32
    }

    /// The smallest rectangle around whatever is not black and is larger than a pointer.
    pub fn lit_area(&self) -> Option<Rect> {
        let mut columns = vec![0; self.width];
        let mut rows = vec![0; self.colours.len() / self.width];
        for (index, _) in self.colours.iter().enumerate().filter(|(_, colour)| **colour != [0; 3]) {
            columns[index % self.width] += 1;
            rows[index / self.width] += 1;
        }
        let span = |lit: Vec<u32>| {
            let is_lit = |&pixels: &u32| pixels > LARGEST_POINTER;
            let first = lit.iter().position(is_lit)?;
            let last = lit.iter().rposition(is_lit)?;
            Some((first as i32, (last - first + 1) as i32))
        };
        let ((x, width), (y, height)) = (span(columns)?, span(rows)?);
        Some(Rect { x, y, width, height })
    }

    /// How many pixels differ clearly in brightness from those of a picture of the same size.
    pub fn difference(&self, other: &Self) -> usize {
        self.greys().zip(other.greys()).filter(|(own, other)| own.abs_diff(*other) > FAINT).count()
    }

    pub(crate) fn to_ppm(&self) -> Vec<u8> {
        let header = format!("P6 {} {} 255\n", self.width, self.colours.len() / self.width);
        [header.as_bytes(), self.colours.as_flattened()].concat()
    }
}
